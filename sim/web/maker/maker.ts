// The maker's page learns the site's address only once it is opened.
const { href, hostname } = new URL('.', location.href);

for (const node of document.querySelectorAll('.site'))
  node.textContent = href.replace(/[^\w%:/.-]/g, '\\$&');
if (/^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname))
  document.querySelector('.only-here')?.removeAttribute('hidden');

export {};
