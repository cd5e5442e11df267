/** One of two to four ways to say it. */
export function variant(take: number, ...ways: [string, string, string?, string?]): string {
  return ways[take % ways.length] ?? ways[0];
}
