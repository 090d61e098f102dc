// simulate CHIP PROGRAM: runs an AVR program in simavr, with its serial port on standard input and
// output. It sends a line whenever the program has gone quiet, and ends when the input does.

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

// In cycles: how long a program may think without a word, and the gap between characters sent.
static avr_cycle_count_t patience = 4000000, pace = 400;

static avr_t *chip;
static FILE *out;
static avr_cycle_count_t quiet_until;

static void heard(avr_irq_t *irq, uint32_t c, void *is_lockstep)
{
    (void)irq;
    fputc((int)c, out);
    // A driver answers each line with one line, and then needs no more waiting for.
    quiet_until = is_lockstep && c == '\n' ? 0 : chip->cycle + patience;
}

static void run_until(const avr_cycle_count_t *cycle)
{
    while (chip->cycle < *cycle) {
        int state = avr_run(chip);
        if (state == cpu_Done || state == cpu_Crashed) exit(1);
    }
}

int main(int argc, char **argv)
{
    // simavr reports its loading on standard output.
    out = fdopen(dup(1), "w");
    if (!freopen("/dev/null", "w", stdout)) return 2;
    static elf_firmware_t program;
    if (argc < 3 || elf_read_firmware(argv[2], &program) || !(chip = avr_make_mcu_by_name(argv[1]))) return 2;
    avr_init(chip);
    program.frequency = 16000000;
    avr_load_firmware(chip, &program);

    // A third argument says that a person's serial port is meant: 9,600 baud, and any output.
    int is_lockstep = argc == 3;
    if (!is_lockstep) pace = 40000;
    uint32_t flags = 0;
    avr_ioctl(chip, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    avr_irq_t *port = avr_io_getirq(chip, AVR_IOCTL_UART_GETIRQ('0'), 0);
    avr_irq_register_notify(port + UART_IRQ_OUTPUT, heard, is_lockstep ? chip : NULL);

    for (int c = '\n'; c != EOF;) {
        if (c == '\n') {
            quiet_until = chip->cycle + patience;
            run_until(&quiet_until);
            fflush(out);
            // Once it has started, a driver ends each wait with a line, and may think for long.
            if (is_lockstep) patience = 1000000000;
        } else {
            run_until(&(avr_cycle_count_t){chip->cycle + pace});
        }
        if ((c = getchar()) != EOF) avr_raise_irq(port + UART_IRQ_INPUT, (uint32_t)c);
    }
    return 0;
}
