// Preloaded into the real gpiod tools, this stands for the kernel's GPIO chips. Both versions of linux/gpio.h are answered.
// The chips and their pins are files in the folder $GPIO_FOLDER, which header.ts makes.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/gpio.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define PINS 54

static struct { int number, is_header; } chips[1024];
/** Of the tool's one request. */
static unsigned long long levels;

__attribute__((constructor)) static void enter(void) {
  if (chdir(getenv("GPIO_FOLDER"))) abort();
}

static int fail(int reason) { return errno = reason, -1; }
static int begins(const char *text, const char *start) { return !strncmp(text, start, strlen(start)); }
static int is_chip(const char *path) { return begins(path, "/dev/gpiochip"); }

static char *file(const char *kind, int number) {
  char *name;
  return asprintf(&name, "%s%d", kind, number) < 0 ? NULL : name;
}

// How the library finds a chip, and makes sure that it is one.

int scandir(const char *path, struct dirent ***list, int (*wanted)(const struct dirent *),
            int (*order)(const struct dirent **, const struct dirent **)) {
  return REAL(scandir)(begins(path, "/dev") ? "dev" : path, list, wanted, order);
}

int stat(const char *path, struct stat *found) {
  if (!is_chip(path)) return REAL(stat)(path, found);
  if (REAL(stat)(path + 1, found)) return -1;
  found->st_mode = S_IFCHR | 0660;
  return 0;
}

int lstat(const char *path, struct stat *found) {
  return is_chip(path) ? stat(path, found) : REAL(lstat)(path, found);
}

int access(const char *path, int mode) {
  return REAL(access)(begins(path, "/sys/bus/gpio/") ? "device-number" : path, mode);
}

char *realpath(const char *path, char *into) {
  return begins(path, "/sys/dev/char/0:0/") ? strdup("/sys/bus/gpio") : REAL(realpath)(path, into);
}

int open(const char *path, int flags, ...) {
  if (begins(path, "/sys/bus/gpio/")) path = "device-number";
  if (!is_chip(path)) return REAL(open)(path, flags, 0600);
  if (!access("denied", F_OK)) return fail(EACCES);
  int chip = REAL(open)(path + 1, flags);
  if (chip < 0) return chip;
  char label[GPIO_MAX_NAME_SIZE] = "";
  chips[chip].is_header = pread(chip, label, sizeof label - 1, 0) > 0 && begins(label, "pinctrl");
  chips[chip].number = path[strlen(path) - 1] - '0';
  return chip;
}

// The pins.

/** A lock gives a pin one holder, and ends with that process. Returns the pipe that the edges come through. */
static int take(int chip, const __u32 *pins, int count, int pulls_up, int is_output, int is_high, int watches) {
  if (!chips[chip].is_header) return fail(EINVAL);
  if (!access("busy", F_OK)) return fail(EBUSY);
  char *pipe = file("edges-", pins[0]);
  for (int index = 0; index < count; index++) {
    int pin = pins[index], holder = open(file("holder-", pin), O_WRONLY | O_CREAT);
    if (flock(holder, LOCK_EX | LOCK_NB)) return fail(EBUSY);
    dprintf(holder, "%10d", getpid());
    if (pulls_up && access(file("closed-", pin), F_OK)) levels |= 1ULL << index;
    // As on a Pi, a pin keeps its level until it is next asked for.
    if (is_output && is_high) close(open(file("high-", pin), O_WRONLY | O_CREAT));
    else unlink(file("high-", pin));
    unlink(file("edges-", pin));
    if (watches && (index ? link(pipe, file("edges-", pin)) : mkfifo(pipe, 0600))) return -1;
  }
  return open(watches ? pipe : "/dev/zero", O_RDWR);
}

int ioctl(int chip, unsigned long order, ...) {
  va_list rest;
  va_start(rest, order);
  void *data = va_arg(rest, void *);
  va_end(rest);
  switch ((unsigned)order) {
  case GPIO_GET_CHIPINFO_IOCTL: {
    struct gpiochip_info *info = memset(data, 0, sizeof *info);
    strcpy(info->name, file("gpiochip", chips[chip].number));
    info->lines = PINS;
    return pread(chip, info->label, sizeof info->label - 1, 0) < 0 ? -1 : 0;
  }
  case GPIO_GET_LINEINFO_IOCTL:
  case GPIO_V2_GET_LINEINFO_IOCTL:
    return 0;
  case GPIO_GET_LINEHANDLE_IOCTL: {
    struct gpiohandle_request *ask = data;
    ask->fd = take(chip, ask->lineoffsets, ask->lines, ask->flags & GPIOHANDLE_REQUEST_BIAS_PULL_UP,
                   ask->flags & GPIOHANDLE_REQUEST_OUTPUT, ask->default_values[0], 0);
    return ask->fd < 0 ? -1 : 0;
  }
  case GPIO_GET_LINEEVENT_IOCTL: {
    struct gpioevent_request *ask = data;
    // With no pull-up, an open switch makes no edge.
    ask->fd = take(chip, &ask->lineoffset, 1, 0, 0, 0,
                   ask->handleflags & GPIOHANDLE_REQUEST_BIAS_PULL_UP && ask->eventflags == GPIOEVENT_REQUEST_BOTH_EDGES);
    return ask->fd < 0 ? -1 : 0;
  }
  case GPIO_V2_GET_LINE_IOCTL: {
    struct gpio_v2_line_request *ask = data;
    __u64 flags = ask->config.flags, high = 0;
    __u64 watching = GPIO_V2_LINE_FLAG_BIAS_PULL_UP | GPIO_V2_LINE_FLAG_EDGE_RISING | GPIO_V2_LINE_FLAG_EDGE_FALLING;
    for (unsigned index = 0; index < ask->config.num_attrs; index++)
      if (ask->config.attrs[index].attr.id == GPIO_V2_LINE_ATTR_ID_OUTPUT_VALUES)
        high = ask->config.attrs[index].attr.values;
    ask->fd = take(chip, ask->offsets, ask->num_lines, !!(flags & GPIO_V2_LINE_FLAG_BIAS_PULL_UP),
                   !!(flags & GPIO_V2_LINE_FLAG_OUTPUT), high & 1, (flags & watching) == watching);
    return ask->fd < 0 ? -1 : 0;
  }
  case GPIOHANDLE_GET_LINE_VALUES_IOCTL:
    for (int index = 0; index < GPIOHANDLES_MAX; index++)
      ((struct gpiohandle_data *)data)->values[index] = levels >> index & 1;
    return 0;
  case GPIO_V2_LINE_GET_VALUES_IOCTL:
    ((struct gpio_v2_line_values *)data)->bits = levels;
    return 0;
  }
  return fail(ENOTTY);
}
