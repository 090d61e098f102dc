// The routines that an ESP8266 has in its ROM, and that its compiler's library therefore lacks.

#define DIVISION(type, signed_type, unsigned_divide, unsigned_modulo, divide, modulo) \
    type unsigned_divide(type a, type b) \
    { \
        type quotient = 0; \
        for (int shift = 8 * sizeof a - 1; shift >= 0; shift--) { \
            if (a >> shift >= b) a -= b << shift, quotient |= (type)1 << shift; \
        } \
        return quotient; \
    } \
    type unsigned_modulo(type a, type b) { return a - unsigned_divide(a, b) * b; } \
    signed_type divide(signed_type a, signed_type b) \
    { \
        type quotient = unsigned_divide(a < 0 ? -a : a, b < 0 ? -b : b); \
        return (a ^ b) < 0 ? -quotient : quotient; \
    } \
    signed_type modulo(signed_type a, signed_type b) { return a - divide(a, b) * b; }

DIVISION(uint32_t, int32_t, __udivsi3, __umodsi3, __divsi3, __modsi3)
DIVISION(uint64_t, int64_t, __udivdi3, __umoddi3, __divdi3, __moddi3)

uint64_t __muldi3(uint64_t a, uint64_t b)
{
    uint64_t product = 0;
    for (; b; a <<= 1, b >>= 1) product += b & 1 ? a : 0;
    return product;
}

void *memset(void *to, int byte, size_t count)
{
    while (count--) ((volatile char *)to)[count] = (char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t count)
{
    while (count--) ((volatile char *)to)[count] = ((const char *)from)[count];
    return to;
}
