/*
 * A USB pad or keyboard for the guest, which is plugged in for as long as its standard input is open.
 * usage: uinput NAME VENDOR:PRODUCT[:BUS] CONTROL...   where a control is key288, or axis0 (0 to 255, resting at 127)
 * A line of input is any number of events, each as TYPE CODE VALUE. They reach the kernel in one write.
 */
#include <err.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdio.h>
#include <unistd.h>

#define MOST_EVENTS 32

static void add_control(int device, const char *name)
{
	struct uinput_abs_setup axis = { .absinfo = { .value = 127, .maximum = 255 } };
	int key;

	if (sscanf(name, "key%d", &key) == 1) {
		if (ioctl(device, UI_SET_EVBIT, EV_KEY) || ioctl(device, UI_SET_KEYBIT, key))
			err(1, "%s", name);
	} else if (sscanf(name, "axis%hu", &axis.code) != 1 ||
		   ioctl(device, UI_SET_EVBIT, EV_ABS) || ioctl(device, UI_ABS_SETUP, &axis)) {
		err(1, "%s", name);
	}
}

static void send_events(int device, const char *line)
{
	/* Every second event stays all zeros, which ends a report. */
	struct input_event events[MOST_EVENTS] = { 0 }, *next = events;
	int used;

	while (next < events + MOST_EVENTS && sscanf(line, "%hu %hu %d%n", &next->type, &next->code, &next->value, &used) == 3) {
		line += used;
		next += 2;
	}
	if (write(device, events, (next - events) * sizeof(*events)) < 0)
		err(1, "write");
}

int main(int argc, char **argv)
{
	struct uinput_setup setup = { .id.bustype = BUS_USB };
	int device = open("/dev/uinput", O_WRONLY);
	char line[256];

	if (argc < 4 || sscanf(argv[2], "%hx:%hx:%hx", &setup.id.vendor, &setup.id.product, &setup.id.bustype) < 2)
		errx(2, "usage: uinput NAME VENDOR:PRODUCT[:BUS] CONTROL...");
	snprintf(setup.name, sizeof(setup.name), "%s", argv[1]);
	for (int i = 3; i < argc; i++)
		add_control(device, argv[i]);
	if (ioctl(device, UI_DEV_SETUP, &setup) || ioctl(device, UI_DEV_CREATE))
		err(1, "/dev/uinput");
	while (fgets(line, sizeof(line), stdin))
		send_events(device, line);
	return 0;
}
