// printf's conversions. A floating-point number always comes out as %e would print it.
#include "format.h"

typedef struct {
  bool left, zeros, plus, alternate, wide;
  int width;
  int precision;  // negative when none is given
} Style;

static void put(Sink *sink, const char *text, size_t length) {
  if (sink->console) {
    board_write(text, length);
  } else if (sink->length < sink->capacity) {
    size_t room = sink->capacity - sink->length;
    memcpy(sink->buffer + sink->length, text, length < room ? length : room);
  }
  sink->length += length;
}

static void repeat(Sink *sink, const char *character, int count) {
  for (; count > 0; count--) {
    put(sink, character, 1);
  }
}

static void put_field(Sink *sink, const Style *style, const char *prefix, const char *text,
                      int length) {
  int padding = style->width - length - strlen(prefix);
  repeat(sink, " ", style->left || style->zeros ? 0 : padding);
  put(sink, prefix, strlen(prefix));
  repeat(sink, "0", !style->left && style->zeros ? padding : 0);
  put(sink, text, length);
  repeat(sink, " ", style->left ? padding : 0);
}

// Writes at least so many digits, backwards from an end, and gives their start.
static char *digits(char *end, u64 value, u32 base, char ten, int at_least) {
  for (; value || at_least > 0; at_least--) {
    u64 rest = value / base;
    u32 digit = value - rest * base;
    *--end = digit < 10 ? '0' + digit : ten + digit - 10;
    value = rest;
  }
  return end;
}

static void put_integer(Sink *sink, const Style *style, const char *prefix, u64 value, char kind) {
  char text[32];
  char *end = text + sizeof text;
  u32 base = kind == 'o' ? 8 : kind == 'x' || kind == 'X' ? 16 : 10;
  int at_least = style->precision < 0 ? 1 : style->precision < 32 ? style->precision : 32;
  char *start = digits(end, value, base, kind == 'X' ? 'A' : 'a', at_least);
  put_field(sink, style, prefix, start, end - start);
}

static const char *sign(const Style *style, bool negative) {
  return negative ? "-" : style->plus ? "+" : "";
}

static void put_float(Sink *sink, const Style *style, double value) {
  const char *prefix = sign(style, __builtin_signbit(value));
  value = __builtin_fabs(value);
  if (value - value != 0) {
    put_field(sink, style, prefix, value != value ? "nan" : "inf", 3);
    return;
  }
  int exponent = 0;
  for (; value >= 9.9999995; exponent++) {
    value /= 10;
  }
  for (; value != 0 && value < 0.99999995; exponent--) {
    value *= 10;
  }
  int scaled = value * 1e6 + 0.5;
  char text[16];
  char *end = text + sizeof text;
  char *start = digits(end, __builtin_abs(exponent), 10, 0, 2);
  *--start = exponent < 0 ? '-' : '+';
  *--start = 'e';
  start = digits(start, scaled % 1000000, 10, 0, 6);
  *--start = '.';
  *--start = '0' + scaled / 1000000;
  put_field(sink, style, prefix, start, end - start);
}

static int read_count(const char **format, va_list *arguments) {
  if (**format == '*') {
    ++*format;
    return va_arg(*arguments, int);
  }
  int count = 0;
  for (; **format >= '0' && **format <= '9'; ++*format) {
    count = count * 10 + **format - '0';
  }
  return count;
}

// Reads what stands between a percent sign and its conversion, and gives the conversion's place.
static const char *read_style(const char *format, va_list *arguments, Style *style) {
  for (; *format == '-' || *format == '0' || *format == '+' || *format == '#' || *format == ' ';
       format++) {
    style->left |= *format == '-';
    style->zeros |= *format == '0';
    style->plus |= *format == '+';
    style->alternate |= *format == '#';
  }
  style->width = read_count(&format, arguments);
  if (*format == '.') {
    format++;
    style->precision = read_count(&format, arguments);
  }
  for (; *format == 'l' || *format == 'j' || *format == 'h' || *format == 'z' || *format == 't';
       format++) {
    style->wide |= *format == 'j' || (format[0] == 'l' && format[1] == 'l');
  }
  return format;
}

static void put_text(Sink *sink, const Style *style, const char *text) {
  text = text ? text : "(null)";
  int length = 0;
  while (length != style->precision && text[length]) {
    length++;
  }
  put_field(sink, style, "", text, length);
}

static void convert(Sink *sink, const Style *style, char kind, va_list *arguments) {
  if (kind == 'd' || kind == 'i') {
    i64 value = style->wide ? va_arg(*arguments, i64) : va_arg(*arguments, int);
    put_integer(sink, style, sign(style, value < 0), value < 0 ? -(u64)value : (u64)value, kind);
  } else if (kind == 'u' || kind == 'o' || kind == 'x' || kind == 'X') {
    u64 value = style->wide ? va_arg(*arguments, u64) : va_arg(*arguments, u32);
    put_integer(sink, style, style->alternate && kind == 'x' ? "0x" : "", value, kind);
  } else if (kind == 'p') {
    put_integer(sink, style, "0x", va_arg(*arguments, u32), 'x');
  } else if (kind == 'e' || kind == 'f' || kind == 'g') {
    put_float(sink, style, va_arg(*arguments, double));
  } else if (kind == 's') {
    put_text(sink, style, va_arg(*arguments, const char *));
  } else {
    char character = kind == 'c' ? va_arg(*arguments, int) : kind;
    put_field(sink, style, "", &character, 1);
  }
}

int board_format(Sink *sink, const char *format, va_list arguments) {
  va_list rest;
  va_copy(rest, arguments);
  while (*format) {
    size_t plain = 0;
    while (format[plain] && format[plain] != '%') {
      plain++;
    }
    put(sink, format, plain);
    format += plain;
    if (*format) {
      Style style = {.precision = -1};
      format = read_style(format + 1, &rest, &style);
      if (*format) {
        convert(sink, &style, *format++, &rest);
      }
    }
  }
  va_end(rest);
  return sink->length;
}
