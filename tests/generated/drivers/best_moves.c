// Prints the best move from each pile of 1 to 14, for the game in m.h.

#include "m.h"
#include "port.h"

int main(void)
{
    for (volatile uint8_t n = 1; n <= 14; n++) put_char('0' + (int)m_best_move(n, 0));
    put_char('\n');
    return get_char() > 0;
}
