// Answers for a Pi's GPIO and SPI drivers, so that the game can start on the build machine as it does on the card.
// It is preloaded into the JVM there, and is not on the card.
#include <linux/gpio.h>
#include <linux/spi/spidev.h>
#include <signal.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/syscall.h>
#include <unistd.h>

// By then the title is on the panel.
enum { LAST_MESSAGE = 60 };

int ioctl(int file, unsigned long request, void *argument) {
    static int messages;
    unsigned int code = request;

    if (code == GPIO_GET_CHIPINFO_IOCTL) {
        strcpy(((struct gpiochip_info *)argument)->label, "pinctrl-bcm2835");
    } else if (code == GPIO_V2_GET_LINE_IOCTL) {
        ((struct gpio_v2_line_request *)argument)->fd = eventfd(0, EFD_NONBLOCK);
    } else if (code == GPIO_V2_LINE_GET_VALUES_IOCTL) {
        ((struct gpio_v2_line_values *)argument)->bits = 1;
    } else if (_IOC_TYPE(code) == SPI_IOC_MAGIC) {
        if (++messages == LAST_MESSAGE) kill(getpid(), SIGTERM);
    } else if (_IOC_TYPE(code) != _IOC_TYPE(GPIO_GET_CHIPINFO_IOCTL)) {
        return syscall(SYS_ioctl, file, request, argument);
    }
    return 0;
}
