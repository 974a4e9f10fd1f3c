// SPDX-License-Identifier: GPL-2.0
/*
 * Stand-in for a Raspberry Pi's GPIO and SPI0 controllers and its firmware's core
 * clock. The kernel's own gpiolib, spidev and clock framework sit on top, so user
 * space sees real device nodes.
 *
 * /dev/pirig is the test bench. These can be written to it:
 *   ground N, raise N   join BCM pin N to ground, or to 3.3 V
 *   release N           leave it to its pull resistor again
 *   tap N               press and release a button, against the pin's pull
 *   spike N             a pulse that is over before the kernel can read the pin
 *   slowest N, fastest N   the ends of the core clock's range, in MHz
 * Reading it gives a line for each thing that happens on the wires:
 *   spi cs=0 mode=0 hz=1000000 0c01 0a02   one message; a word for each chip-select pulse
 *   deaf                                   the next message has no buffer to receive into
 *   pin 25 1                               an output has changed
 *   idle                                   there has been no message for a while
 */
#include <linux/clk-provider.h>
#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/interrupt.h>
#include <linux/irq.h>
#include <linux/kfifo.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/sched.h>
#include <linux/spi/spi.h>

#define LINES 54
#define IDLE_MILLIS 12

static char *label = "pinctrl-bcm2835";
module_param(label, charp, 0444);

static struct platform_device *pdev;
static int irq_base;

/* ---- The capture ---- */

static DEFINE_KFIFO(wire, char, SZ_1M);
static DEFINE_MUTEX(wire_lock);
static DECLARE_WAIT_QUEUE_HEAD(wire_wait);

static void record_line(const char *line)
{
	mutex_lock(&wire_lock);
	if (kfifo_avail(&wire) >= strlen(line))
		kfifo_in(&wire, line, strlen(line));
	mutex_unlock(&wire_lock);
	wake_up(&wire_wait);
}

static void record_idle(struct work_struct *work)
{
	record_line("idle\n");
}
static DECLARE_DELAYED_WORK(idle_work, record_idle);

/* ---- GPIO: a pin that is joined to nothing reads high only if its pull-up is on ---- */

enum joined { NOTHING, GROUND, SUPPLY };

static struct {
	enum joined joined;
	bool pull_up, output, driven;
} pin[LINES];

static int level(unsigned int n)
{
	if (pin[n].output)
		return pin[n].driven;
	return pin[n].joined == NOTHING ? pin[n].pull_up : pin[n].joined == SUPPLY;
}

static void join(unsigned int n, enum joined joined)
{
	int before = level(n), after;

	pin[n].joined = joined;
	after = level(n);
	if (after != before && (irq_get_trigger_type(irq_base + n) &
	    (after ? IRQ_TYPE_EDGE_RISING : IRQ_TYPE_EDGE_FALLING)))
		generic_handle_irq_safe(irq_base + n);
}

static enum joined against_pull(unsigned int n)
{
	return pin[n].pull_up ? GROUND : SUPPLY;
}

/*
 * Only gpiolib's interrupt thread may run while the contact is closed, so that however slow the host is, the game
 * never takes a tap for a button that is being held.
 */
static void tap(unsigned int n)
{
	sched_set_fifo_low(current);
	join(n, against_pull(n));
	synchronize_irq(irq_base + n);
	mdelay(2);
	join(n, NOTHING);
	synchronize_irq(irq_base + n);
	sched_set_normal(current, 0);
	msleep(60); /* the next press must not pass for chatter */
}

static void spike(unsigned int n)
{
	preempt_disable();
	join(n, against_pull(n));
	join(n, NOTHING);
	preempt_enable();
	synchronize_irq(irq_base + n);
}

static int pin_get(struct gpio_chip *gc, unsigned int n)
{
	return level(n);
}

static void pin_set(struct gpio_chip *gc, unsigned int n, int value)
{
	char line[16];

	if (pin[n].driven != !!value) {
		sprintf(line, "pin %u %d\n", n, !!value);
		record_line(line);
	}
	pin[n].driven = value;
}

static int pin_get_direction(struct gpio_chip *gc, unsigned int n)
{
	return pin[n].output ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static int pin_input(struct gpio_chip *gc, unsigned int n)
{
	pin[n].output = false;
	return 0;
}

static int pin_output(struct gpio_chip *gc, unsigned int n, int value)
{
	pin[n].output = true;
	pin_set(gc, n, value);
	return 0;
}

static int pin_config(struct gpio_chip *gc, unsigned int n, unsigned long config)
{
	switch (pinconf_to_config_param(config)) {
	case PIN_CONFIG_BIAS_PULL_UP:
		pin[n].pull_up = true;
		return 0;
	case PIN_CONFIG_BIAS_PULL_DOWN:
	case PIN_CONFIG_BIAS_DISABLE:
		pin[n].pull_up = false;
		return 0;
	default:
		return -ENOTSUPP;
	}
}

static int pin_to_irq(struct gpio_chip *gc, unsigned int n)
{
	return irq_base + n;
}

static struct gpio_chip chip = {
	.owner = THIS_MODULE, .base = -1, .ngpio = LINES, .can_sleep = true,
	.get = pin_get, .set = pin_set, .get_direction = pin_get_direction,
	.direction_input = pin_input, .direction_output = pin_output,
	.set_config = pin_config, .to_irq = pin_to_irq,
};

static void irq_nothing(struct irq_data *d) { }
static int irq_any_type(struct irq_data *d, unsigned int type) { return 0; }

static struct irq_chip edge_chip = {
	.name = "pirig", .irq_mask = irq_nothing, .irq_unmask = irq_nothing,
	.irq_set_type = irq_any_type,
};

/* ---- SPI: record what would be on the wire ---- */

static int spi_message(struct spi_controller *ctlr, struct spi_message *msg)
{
	struct spi_transfer *t = list_first_entry(&msg->transfers, struct spi_transfer, transfer_list);
	char text[48];
	unsigned int i;

	mutex_lock(&wire_lock);
	msg->status = kfifo_avail(&wire) < sizeof(text) + 3 * msg->frame_length ? -ENOSPC : 0;
	if (!msg->status) {
		if (!t->rx_buf)
			kfifo_in(&wire, "deaf\n", 5);
		kfifo_in(&wire, text, sprintf(text, "spi cs=%u mode=%lu hz=%u ",
			 msg->spi->chip_select, msg->spi->mode & SPI_MODE_X_MASK, t->speed_hz));
		list_for_each_entry(t, &msg->transfers, transfer_list) {
			const u8 *tx = t->tx_buf;

			for (i = 0; i < t->len; i++)
				kfifo_in(&wire, text, hex_byte_pack(text, tx ? tx[i] : 0) - text);
			if (t->rx_buf)
				memset(t->rx_buf, 0, t->len);
			msg->actual_length += t->len;
			/* On the last transfer, cs_change leaves the chip selected. */
			if (t->cs_change)
				kfifo_put(&wire, list_is_last(&t->transfer_list, &msg->transfers) ? '!' : ' ');
		}
		kfifo_put(&wire, '\n');
	}
	mutex_unlock(&wire_lock);
	wake_up(&wire_wait);
	mod_delayed_work(system_wq, &idle_work, msecs_to_jiffies(IDLE_MILLIS));
	spi_finalize_current_message(ctlr);
	return 0;
}

/* ---- The core clock: registered as clk-raspberrypi does it, with the range of a stock Pi 3 ---- */

#define MEGA 1000000UL

static const struct clk_ops core_ops;
static struct clk_hw core = { .init = CLK_HW_INIT_NO_PARENT("fw-clk-core", &core_ops, 0) };
static unsigned int slowest = 250, fastest = 400;

/* ---- /dev/pirig (one reader at a time) ---- */

static ssize_t bench_read(struct file *f, char __user *buf, size_t len, loff_t *off)
{
	unsigned int copied;

	if (wait_event_interruptible(wire_wait, !kfifo_is_empty(&wire)))
		return -ERESTARTSYS;
	return kfifo_to_user(&wire, buf, len, &copied) ?: copied;
}

static ssize_t bench_write(struct file *f, const char __user *buf, size_t len, loff_t *off)
{
	char text[32] = "", verb[16];
	unsigned int n;

	if (len >= sizeof(text) || copy_from_user(text, buf, len))
		return -EINVAL;
	if (sscanf(text, "%15s %u", verb, &n) != 2)
		return -EINVAL;
	if (!strcmp(verb, "slowest"))
		slowest = n;
	else if (!strcmp(verb, "fastest"))
		fastest = n;
	else if (n >= LINES)
		return -EINVAL;
	else if (!strcmp(verb, "ground"))
		join(n, GROUND);
	else if (!strcmp(verb, "raise"))
		join(n, SUPPLY);
	else if (!strcmp(verb, "release"))
		join(n, NOTHING);
	else if (!strcmp(verb, "tap"))
		tap(n);
	else if (!strcmp(verb, "spike"))
		spike(n);
	else
		return -EINVAL;
	clk_hw_set_rate_range(&core, slowest * MEGA, fastest * MEGA);
	return len;
}

static const struct file_operations bench_ops = {
	.owner = THIS_MODULE, .read = bench_read, .write = bench_write,
};
static struct miscdevice bench = {
	.minor = MISC_DYNAMIC_MINOR, .name = "pirig", .fops = &bench_ops,
};

/* Loaded once in a throw-away guest, so there is no clean-up and no unload. */
static int __init pirig_init(void)
{
	/* spidev binds to this name; it no longer accepts "spidev" itself. */
	struct spi_board_info info = { .modalias = "dh2228fv", .max_speed_hz = 125000000 };
	struct spi_controller *ctlr;
	int n, err;

	pdev = platform_device_register_simple("pirig", -1, NULL, 0);
	if (IS_ERR(pdev))
		return PTR_ERR(pdev);
	irq_base = irq_alloc_descs(-1, 1, LINES, NUMA_NO_NODE);
	if (irq_base < 0)
		return irq_base;
	for (n = 0; n < LINES; n++) {
		pin[n].pull_up = n <= 8; /* the SoC's power-on pulls */
		irq_set_chip_and_handler(irq_base + n, &edge_chip, handle_simple_irq);
		irq_modify_status(irq_base + n, IRQ_NOREQUEST | IRQ_NOAUTOEN, IRQ_NOPROBE);
	}
	chip.label = label;
	chip.parent = &pdev->dev;
	err = gpiochip_add_data(&chip, NULL);
	if (err)
		return err;

	err = clk_hw_register(&pdev->dev, &core);
	if (err)
		return err;
	clk_hw_set_rate_range(&core, slowest * MEGA, fastest * MEGA);

	ctlr = spi_alloc_master(&pdev->dev, 0);
	if (!ctlr)
		return -ENOMEM;
	ctlr->bus_num = 0;
	ctlr->num_chipselect = 2;
	/* Like the Pi's controller: 8-bit words, no LSB-first. */
	ctlr->mode_bits = SPI_CPOL | SPI_CPHA | SPI_CS_HIGH | SPI_NO_CS | SPI_3WIRE;
	ctlr->bits_per_word_mask = SPI_BPW_MASK(8);
	ctlr->transfer_one_message = spi_message;
	err = spi_register_controller(ctlr);
	if (err)
		return err;
	for (info.chip_select = 0; info.chip_select < 2; info.chip_select++)
		if (!spi_new_device(ctlr, &info))
			return -ENODEV;
	return misc_register(&bench);
}
module_init(pirig_init);
MODULE_DESCRIPTION("Simulated Raspberry Pi GPIO and SPI controllers");
MODULE_LICENSE("GPL");
