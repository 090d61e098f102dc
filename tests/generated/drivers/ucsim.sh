# Runs program.ihx on a simulated 8051, with `port.h` on standard input and output.
cat >in
timeout 60 s51 -q -I 'if=xram[0xffff],in=in,out=out' -G program.ihx </dev/null >/dev/null && cat out
