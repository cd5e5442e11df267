// Preloaded into the browser, ahead of umockdev. A pseudo-terminal has no DTR wire, so this keeps one in its window
// size, where board.c reads it: the rows are its level, and the columns count how often it was turned on.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdarg.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>

#define PSEUDO_TERMINALS 136

// A child that is forked while another thread holds one of umockdev's locks would wait for it for ever.
extern pthread_mutex_t trap_path_lock, ioctl_lock;

static void free_locks(void) {
  pthread_mutex_init(&trap_path_lock, NULL);
  pthread_mutex_init(&ioctl_lock, NULL);
}

__attribute__((constructor)) static void on_load(void) { pthread_atfork(NULL, NULL, free_locks); }

int ioctl(int fd, unsigned long request, ...) {
  va_list args;
  va_start(args, request);
  int *bits = va_arg(args, int *);
  va_end(args);
  struct stat file;
  if (syscall(SYS_fstat, fd, &file) || major(file.st_rdev) != PSEUDO_TERMINALS)
    return ((int (*)(int, unsigned long, ...))dlsym(RTLD_NEXT, "ioctl"))(fd, request, bits);

  struct winsize dtr;
  if (syscall(SYS_ioctl, fd, TIOCGWINSZ, &dtr)) return -1;
  if (request == TIOCEXCL) {
    // It has just been opened, which turns DTR on. The lock is not taken: a pseudo-terminal's would outlast its holder.
    syscall(SYS_ioctl, fd, TCFLSH, TCIFLUSH);
    dtr.ws_col++;
    dtr.ws_row = 1;
  } else if (request == TIOCMBIS || request == TIOCMBIC) {
    if (!(*bits & TIOCM_DTR)) return 0;
    dtr.ws_col += request == TIOCMBIS && !dtr.ws_row;
    dtr.ws_row = request == TIOCMBIS;
  } else return syscall(SYS_ioctl, fd, request, bits);
  return syscall(SYS_ioctl, fd, TIOCSWINSZ, &dtr);
}
