// A Nano clone for a browser to find: simavr's ATmega328P, in real time, behind a CH340 that umockdev lists.
// Usage: umockdev-wrapper board. On descriptor 3 it names umockdev's folder, then answers each line of input.
#define _GNU_SOURCE
#include <asm/termbits.h>
#include <fcntl.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// From umockdev.h, whose package would bring all of GLib's headers.
void *umockdev_testbed_new(void);
char *umockdev_testbed_get_root_dir(void *bed);
int umockdev_testbed_add_from_string(void *bed, const char *devices, void *error);
void umockdev_testbed_uevent(void *bed, const char *device, const char *action);
void umockdev_testbed_remove_device(void *bed, const char *device);
void g_object_unref(void *object);

#define DEVICE "/devices/usb/ttyUSB0"
// Chromium lists only the numbers of a serial driver that the kernel has, so these are the 8250's.
#define DESCRIPTION                                                                \
  "P: " DEVICE "\nE: SUBSYSTEM=tty\nE: DEVNAME=/dev/ttyUSB0\nE: MAJOR=4\nE: MINOR=64\n" \
  "E: ID_VENDOR_ID=1a86\nE: ID_MODEL_ID=7523\n"

enum { HZ = 16000000, SLICE = HZ / 4000, FLASH_BYTES = 32768 };
enum { PINB = 0x23, PINC = 0x26, PIND = 0x29, MCUSR = 0x54, UCSR0A = 0xc0, UBRR0 = 0xc4 };
enum { POWER_ON = 1, RESET_PIN = 2 };
// Time lost to a busy machine is dropped, not raced through.
static const double SLICE_MS = 1000.0 * SLICE / HZ, MOST_BEHIND_MS = 5;

static avr_t *avr;
static void *bed;
static char node[300];
static int cable = -1, holder = -1, dtr_count, is_steady;
static double host_baud, bytes_due, wait_ms;

static double now_ms(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static void reset(int cause) {
  avr_reset(avr);
  avr->data[MCUSR] = cause;
}

static int port_of(int pin) { return pin < 8 ? PIND : pin < 14 ? PINB : PINC; }
static int bit_of(int pin) { return 1 << (pin < 8 ? pin : pin < 14 ? pin - 8 : pin - 14); }

// An output reads as it is driven, and an open input as its pull-up.
static uint8_t read_port(avr_t *avr, avr_io_addr_t port, void *held) {
  uint8_t *levels = held;
  uint8_t inputs = ~avr->data[port + 1];
  return (avr->data[port + 2] & ~(levels[0] & inputs)) | (levels[1] & inputs);
}

// For each port, the pins that are held low and those that are held high.
static uint8_t held[PIND + 1][2];

static void drive(int pin, const char *how) {
  for (int high = 0; high < 2; high++) {
    held[port_of(pin)][high] &= ~bit_of(pin);
    if (!strcmp(how, high ? "high" : "low")) held[port_of(pin)][high] |= bit_of(pin);
  }
}

static double chip_baud(void) {
  int divisor = avr->data[UBRR0] + 256 * avr->data[UBRR0 + 1] + 1;
  return (double)HZ / divisor / (avr->data[UCSR0A] & 2 ? 8 : 16);
}

// What a receiver makes of a byte, sampling the middle of each bit by its own speed.
static uint8_t as_heard(uint8_t byte, double sender, double receiver) {
  uint8_t heard = 0;
  for (int bit = 0; bit < 8; bit++) {
    int place = (bit + 1.5) * sender / receiver;
    heard |= (place > 8 || (byte << 1 >> place & 1)) << bit;
  }
  return heard;
}

static void from_chip(avr_irq_t *irq, uint32_t sent, void *unused) {
  uint8_t byte = as_heard(sent, chip_baud(), host_baud);
  if (cable >= 0) syscall(SYS_write, cable, &byte, 1);
}

static avr_irq_t *uart(int irq) { return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), irq); }

// By system calls, since umockdev would take these for its own.
static void serve_cable(void) {
  struct termios2 line;
  struct winsize dtr;
  syscall(SYS_ioctl, cable, TCGETS2, &line);
  syscall(SYS_ioctl, cable, TIOCGWINSZ, &dtr);
  host_baud = line.c_ospeed;
  if (dtr.ws_col != dtr_count && !is_steady) reset(RESET_PIN);
  dtr_count = dtr.ws_col;
  bytes_due += host_baud / 10 * SLICE_MS / 1000;
  for (uint8_t byte; bytes_due >= 1; bytes_due--)
    if (syscall(SYS_read, cable, &byte, 1) == 1)
      avr_raise_irq(uart(UART_IRQ_INPUT), as_heard(byte, host_baud, chip_baud()));
}

static void plug(void) {
  struct termios2 raw = {.c_cflag = B9600 | CS8 | CREAD, .c_cc[VMIN] = 1};
  cable = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  unlockpt(cable);
  syscall(SYS_ioctl, cable, TCSETS2, &raw);
  symlink(ptsname(cable), node);
  dtr_count = 0;
  if (!is_steady) reset(POWER_ON);
  umockdev_testbed_add_from_string(bed, DESCRIPTION, NULL);
}

static void unplug(void) {
  if (cable < 0) return;
  close(cable);
  cable = -1;
  umockdev_testbed_uevent(bed, "/sys" DEVICE, "remove");
  umockdev_testbed_remove_device(bed, "/sys" DEVICE);
  unlink(node);
}

// The answer is the time in milliseconds, unless the order asks for something else.
static void obey(const char *order) {
  char word[300];
  int number;
  double answer = now_ms(CLOCK_REALTIME);
  if (sscanf(order, "drive %d %9s", &number, word) == 2) drive(number, word);
  else if (sscanf(order, "wait %lf", &wait_ms) == 1);
  else if (sscanf(order, "lit %d", &number) == 1)
    answer = !!(avr->data[port_of(number) + 1] & avr->data[port_of(number) + 2] & bit_of(number));
  else if (sscanf(order, "load %d %d %299[^\n]", &number, &is_steady, word) == 3) {
    FILE *image = fopen(word, "r");
    fread(avr->flash, 1, FLASH_BYTES, image);
    fclose(image);
    avr->reset_pc = number;
    reset(POWER_ON);
  } else if (sscanf(order, "save %299[^\n]", word) == 1) {
    FILE *image = fopen(word, "w");
    fwrite(avr->flash, 1, FLASH_BYTES, image);
    fclose(image);
  } else if (!strcmp(order, "plug\n")) plug();
  else if (!strcmp(order, "unplug\n")) unplug();
  else if (!strcmp(order, "reset\n")) reset(RESET_PIN);
  else if (!strcmp(order, "hold\n")) {
    holder = open(ptsname(cable), O_RDWR | O_NOCTTY);
    syscall(SYS_ioctl, holder, TIOCEXCL);
  } else if (!strcmp(order, "free\n")) {
    syscall(SYS_ioctl, holder, TIOCNXCL);
    close(holder);
  } else abort();
  dprintf(3, "%.3f\n", answer);
}

int main(void) {
  bed = umockdev_testbed_new();
  snprintf(node, sizeof node, "%s/dev", umockdev_testbed_get_root_dir(bed));
  mkdir(node, 0755);
  strcat(node, "/ttyUSB0");
  // Not on the standard output, where simavr talks.
  dprintf(3, "%s\n", umockdev_testbed_get_root_dir(bed));

  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr->frequency = HZ;
  avr->codeend = avr->flashend;
  uint32_t no_flags = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_flags);
  avr_irq_register_notify(uart(UART_IRQ_OUTPUT), from_chip, NULL);
  for (int port = PINB; port <= PIND; port += PINC - PINB) {
    avr->io[AVR_DATA_TO_IO(port)].r.c = read_port;
    avr->io[AVR_DATA_TO_IO(port)].r.param = held[port];
  }

  fcntl(0, F_SETFL, O_NONBLOCK);
  char order[400] = "";
  for (double due = 0; !feof(stdin); due += SLICE_MS, wait_ms -= SLICE_MS) {
    double now = now_ms(CLOCK_MONOTONIC);
    if (due > now) usleep((due - now) * 1000);
    else if (due < now - MOST_BEHIND_MS) due = now - MOST_BEHIND_MS;
    // A line may arrive in parts.
    while (wait_ms <= 0 && fgets(order + strlen(order), sizeof order - strlen(order), stdin))
      if (strchr(order, '\n')) {
        obey(order);
        order[0] = 0;
      }
    if (cable >= 0) serve_cable();
    else if (!is_steady) continue;
    for (avr_cycle_count_t start = avr->cycle; avr->cycle - start < SLICE;) {
      avr_cycle_count_t before = avr->cycle;
      if (avr_run(avr) >= cpu_Done) break;
      // A bootloader counts cycles, so only the sketch is slowed. A reset may have set the count back.
      int is_sketch = !avr->reset_pc || avr->pc < avr->reset_pc;
      if (is_sketch && avr->cycle > before) avr->cycle += (avr->cycle - before) * (SLOWNESS - 1);
    }
  }
  g_object_unref(bed);
}
