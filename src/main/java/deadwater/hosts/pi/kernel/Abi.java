package deadwater.hosts.pi.kernel;

import com.sun.jna.Native;

/**
 * Every number that comes from a C header. The comment beside each is its definition in C, and
 * {@code src/test/kernel-headers} has a compiler confirm it for 32-bit and 64-bit ARM.
 */
final class Abi {
    /** The only thing here that differs between 32 and 64 bits. */
    private static final int LONG_BYTES = Native.LONG_SIZE;

    // Files
    static final int READ_ONLY = 0; // O_RDONLY
    static final int READ_WRITE = 2; // O_RDWR
    static final int CLOSE_ON_EXEC = 0x80000; // O_CLOEXEC
    static final int SIGNAL_CLOSE_ON_EXEC = 0x80000; // EFD_CLOEXEC
    static final int INTERRUPTED = 4; // EINTR
    static final int BUSY = 16; // EBUSY
    static final int REQUEST_SIZE_SHIFT = 16; // _IOC_SIZESHIFT
    static final int POLL_BYTES = 8; // sizeof(struct pollfd)
    static final int POLL_FILE = 0; // offsetof(struct pollfd, fd)
    static final int POLL_WANTED = 4; // offsetof(struct pollfd, events)
    static final int POLL_HAPPENED = 6; // offsetof(struct pollfd, revents)
    static final short READABLE = 1; // POLLIN

    // SPI
    static final int SPI_SET_MODE = 0x40016B01; // SPI_IOC_WR_MODE
    static final int SPI_SEND = 0x40006B00; // SPI_IOC_MESSAGE(0)
    static final int TRANSFER_BYTES = 32; // sizeof(struct spi_ioc_transfer)
    static final int TRANSFER_SENT = 0; // offsetof(struct spi_ioc_transfer, tx_buf)
    static final int TRANSFER_RECEIVED = 8; // offsetof(struct spi_ioc_transfer, rx_buf)
    static final int TRANSFER_LENGTH = 16; // offsetof(struct spi_ioc_transfer, len)
    static final int TRANSFER_HERTZ = 20; // offsetof(struct spi_ioc_transfer, speed_hz)
    static final int TRANSFER_WORD_BITS = 26; // offsetof(struct spi_ioc_transfer, bits_per_word)
    static final int TRANSFER_DESELECT = 27; // offsetof(struct spi_ioc_transfer, cs_change)

    // A GPIO chip
    static final int NAME_BYTES = 32; // GPIO_MAX_NAME_SIZE
    static final int GET_CHIP = 0x8044B401; // GPIO_GET_CHIPINFO_IOCTL
    static final int CHIP_BYTES = 68; // sizeof(struct gpiochip_info)
    static final int CHIP_LABEL = 32; // offsetof(struct gpiochip_info, label)
    static final int GET_LINE_INFO = 0xC100B405; // GPIO_V2_GET_LINEINFO_IOCTL
    static final int INFO_BYTES = 256; // sizeof(struct gpio_v2_line_info)
    static final int INFO_HOLDER = 32; // offsetof(struct gpio_v2_line_info, consumer)
    static final int INFO_LINE = 64; // offsetof(struct gpio_v2_line_info, offset)
    static final int INFO_FLAGS = 72; // offsetof(struct gpio_v2_line_info, flags)

    // Claiming a GPIO line
    static final int CLAIM_LINE = 0xC250B407; // GPIO_V2_GET_LINE_IOCTL
    static final int CLAIM_BYTES = 592; // sizeof(struct gpio_v2_line_request)
    static final int CLAIM_FIRST_LINE = 0; // offsetof(struct gpio_v2_line_request, offsets)
    static final int CLAIM_HOLDER = 256; // offsetof(struct gpio_v2_line_request, consumer)
    static final int CLAIM_FLAGS = 288; // offsetof(struct gpio_v2_line_request, config.flags)
    static final int CLAIM_LINES = 560; // offsetof(struct gpio_v2_line_request, num_lines)
    static final int CLAIM_EDGES_KEPT = 564; // offsetof(struct gpio_v2_line_request, event_buffer_size)
    static final int CLAIM_FILE = 588; // offsetof(struct gpio_v2_line_request, fd)
    static final int LINE_USED = 0x1; // GPIO_V2_LINE_FLAG_USED
    static final int LINE_INPUT = 0x4; // GPIO_V2_LINE_FLAG_INPUT
    static final int LINE_OUTPUT = 0x8; // GPIO_V2_LINE_FLAG_OUTPUT
    static final int LINE_BOTH_EDGES = 0x30; // GPIO_V2_LINE_FLAG_EDGE_RISING | GPIO_V2_LINE_FLAG_EDGE_FALLING
    static final int LINE_PULL_UP = 0x100; // GPIO_V2_LINE_FLAG_BIAS_PULL_UP
    static final int LINE_PULL_DOWN = 0x200; // GPIO_V2_LINE_FLAG_BIAS_PULL_DOWN
    static final int LINE_NO_PULL = 0x400; // GPIO_V2_LINE_FLAG_BIAS_DISABLED

    // A claimed GPIO line
    static final int GET_LEVELS = 0xC010B40E; // GPIO_V2_LINE_GET_VALUES_IOCTL
    static final int SET_LEVELS = 0xC010B40F; // GPIO_V2_LINE_SET_VALUES_IOCTL
    static final int LEVELS_BYTES = 16; // sizeof(struct gpio_v2_line_values)
    static final int LEVELS_BITS = 0; // offsetof(struct gpio_v2_line_values, bits)
    static final int LEVELS_MASK = 8; // offsetof(struct gpio_v2_line_values, mask)
    static final int EDGE_BYTES = 48; // sizeof(struct gpio_v2_line_event)
    static final int EDGE_NANOS = 0; // offsetof(struct gpio_v2_line_event, timestamp_ns)
    static final int EDGE_KIND = 8; // offsetof(struct gpio_v2_line_event, id)
    static final int RISING = 1; // GPIO_V2_LINE_EVENT_RISING_EDGE

    // An input device
    static final int GET_ID = 0x80084502; // EVIOCGID
    static final int ID_BYTES = 8; // sizeof(struct input_id)
    static final int ID_BUS = 0; // offsetof(struct input_id, bustype)
    static final int BUS_TV_REMOTE = 0x1E; // BUS_CEC
    static final int ID_VENDOR = 2; // offsetof(struct input_id, vendor)
    static final int ID_PRODUCT = 4; // offsetof(struct input_id, product)
    static final int GET_NAME = 0x80004506; // EVIOCGNAME(0)
    static final int GET_KEYS = 0x80004521; // EVIOCGBIT(EV_KEY, 0)
    static final int KEYS = 768; // KEY_CNT
    static final int AXES = 64; // ABS_CNT
    static final int GET_FIRST_AXIS = 0x80184540; // EVIOCGABS(0)
    static final int AXIS_BYTES = 24; // sizeof(struct input_absinfo)
    static final int AXIS_LOWEST = 4; // offsetof(struct input_absinfo, minimum)
    static final int AXIS_HIGHEST = 8; // offsetof(struct input_absinfo, maximum)
    static final int GRAB = 0x40044590; // EVIOCGRAB

    // What an input device reports
    static final int EVENT_BYTES = 2 * LONG_BYTES + 8; // sizeof(struct input_event)
    static final int EVENT_TYPE = 2 * LONG_BYTES; // offsetof(struct input_event, type)
    static final int EVENT_CODE = 2 * LONG_BYTES + 2; // offsetof(struct input_event, code)
    static final int EVENT_VALUE = 2 * LONG_BYTES + 4; // offsetof(struct input_event, value)
    static final int TYPE_SYNC = 0; // EV_SYN
    static final int TYPE_KEY = 1; // EV_KEY
    static final int TYPE_AXIS = 3; // EV_ABS
    static final int EVENTS_LOST = 3; // SYN_DROPPED

    private Abi() {}
}
