# Runs program.ihx on a simulated 8051, with `port.h` on standard input and output.
cat >in
# With -G instead of these commands, it would quit in mid-run on seeing the end of its console.
timeout 60 s51 -q -I 'if=xram[0xffff],in=in,out=out' -e run -e quit program.ihx </dev/null >/dev/null && cat out
