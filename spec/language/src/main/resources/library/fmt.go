// Package fmt prints values. It passes strings along and keeps no buffer, so that a value which
// the judge doubts in one call does not put later calls in doubt.
package fmt

import (
	"errors"
	"internal/field"
	"internal/host"
	"internal/show"
	"io"
)

type Stringer interface{ String() string }

type GoStringer interface{ GoString() string }

type State interface {
	Write(b []byte) (n int, err error)
	Width() (wid int, ok bool)
	Precision() (prec int, ok bool)
	Flag(c int) bool
}

type Formatter interface{ Format(f State, verb rune) }

func Print(a ...any) (int, error) { return host.Write(Sprint(a...)), nil }

func Println(a ...any) (int, error) { return host.Write(Sprintln(a...)), nil }

func Printf(format string, a ...any) (int, error) { return host.Write(Sprintf(format, a...)), nil }

func Fprint(w io.Writer, a ...any) (int, error) { return send(w, Sprint(a...)) }

func Fprintln(w io.Writer, a ...any) (int, error) { return send(w, Sprintln(a...)) }

func Fprintf(w io.Writer, format string, a ...any) (int, error) {
	return send(w, Sprintf(format, a...))
}

func send(w io.Writer, text string) (int, error) {
	if file, ok := w.(interface{ Fd() uintptr }); ok && host.TypeName(file) == "*os.File" && !host.IsNil(file) {
		return host.Write(text), nil
	}
	return w.Write([]byte(text))
}

func Append(b []byte, a ...any) []byte { return append(b, Sprint(a...)...) }

func Appendln(b []byte, a ...any) []byte { return append(b, Sprintln(a...)...) }

func Appendf(b []byte, format string, a ...any) []byte { return append(b, Sprintf(format, a...)...) }

func Sprint(a ...any) string {
	text, afterString := "", true
	for _, x := range a {
		isString := host.Kind(x) == "string"
		if !isString && !afterString {
			text += " "
		}
		text += plain(x)
		afterString = isString
	}
	return text
}

func Sprintln(a ...any) string {
	text := ""
	for i, x := range a {
		if i > 0 {
			text += " "
		}
		text += plain(x)
	}
	return text + "\n"
}

func Sprintf(format string, a ...any) string {
	text, _ := expand(format, a, false)
	return text
}

// plain is %v.
func plain(x any) string {
	switch x := x.(type) {
	case string:
		return x
	case int:
		return field.Decimal(int64(x))
	}
	return show.Operand(field.Plain('v'), x, formatted)
}

type wrapError struct {
	msg string
	err error
}

func (e *wrapError) Error() string { return e.msg }

func (e *wrapError) Unwrap() error { return e.err }

type wrapErrors struct {
	msg  string
	errs []error
}

func (e *wrapErrors) Error() string { return e.msg }

func (e *wrapErrors) Unwrap() []error { return e.errs }

func Errorf(format string, a ...any) error {
	text, wrapped := expand(format, a, true)
	if len(wrapped) == 0 {
		return errors.New(text)
	}
	field.Since(13, "%w")
	if len(wrapped) == 1 {
		inner, _ := a[wrapped[0]].(error)
		return &wrapError{text, inner}
	}
	field.Since(20, "more than one %w")
	var all []error
	for i, x := range a {
		for _, position := range wrapped {
			if inner, ok := x.(error); ok && position == i {
				all = append(all, inner)
				break
			}
		}
	}
	return &wrapErrors{text, all}
}

// A cursor is a place in a format and in its operands.
type cursor struct {
	at, operand int
	// Whether the format has had an index, whether one came last, and whether this verb has a bad one.
	reordered, indexed, badIndex bool
}

// expand gives the text for a format, and the positions of the operands of %w.
func expand(format string, a []any, wraps bool) (text string, wrapped []int) {
	var c cursor
	for c.at < len(format) {
		start := c.at
		end := start
		for end < len(format) && format[end] != '%' {
			end++
		}
		text += format[start:end]
		if end == len(format) {
			break
		}
		c.at, c.badIndex = end+1, false
		f := field.Plain(0)
		if c.at < len(format) && format[c.at] < 'a' {
			var complaints string
			f, c, complaints = options(format, c, a)
			text += complaints
		}
		if c.at >= len(format) {
			text += "%!(NOVERB)"
			break
		}
		verb, size := field.FirstRune(format[c.at:])
		c.at += size
		switch {
		case verb == '%':
			text += "%"
		case c.badIndex:
			text += "%!" + string(verb) + "(BADINDEX)"
		case c.operand >= len(a):
			text += "%!" + string(verb) + "(MISSING)"
		default:
			f.Verb, f.Wraps = verb, wraps
			if verb == 'w' {
				wrapped = append(wrapped, c.operand)
				if f.Sharp || f.Plus {
					field.Since(20, "a flag with %w")
				}
			}
			if verb == 'v' || verb == 'w' {
				f.GoSyntax, f.Names, f.Sharp, f.Plus = f.Sharp, f.Plus, false, false
			}
			text += show.Operand(f, a[c.operand], formatted)
			c.operand++
		}
	}
	if !c.reordered && c.operand < len(a) {
		text += extra(a[c.operand:])
	}
	return text, wrapped
}

func extra(a []any) string {
	text := "%!(EXTRA "
	for i, x := range a {
		if i > 0 {
			text += ", "
		}
		if x != nil {
			text += show.TypeName(x) + "="
		}
		text += plain(x)
	}
	return text + ")"
}

// options reads all that stands between a percent sign and its verb.
func options(format string, c cursor, a []any) (f field.Form, _ cursor, complaints string) {
	f = field.Plain(0)
flags:
	for ; c.at < len(format); c.at++ {
		switch format[c.at] {
		case '+':
			f.Plus = true
		case '-':
			f.Left = true
		case '#':
			f.Sharp = true
		case ' ':
			f.Space = true
		case '0':
			f.Zero = true
		default:
			break flags
		}
	}
	var ok bool
	if c = index(format, c, len(a)); c.at < len(format) && format[c.at] == '*' {
		if f.Width, ok, c = starred(c, a); !ok {
			f.Width, complaints = -1, "%!(BADWIDTH)"
		} else if f.Width < 0 {
			f.Width, f.Left, f.Zero = -f.Width, true, false
		}
	} else {
		f.Width, c.at = number(format, c.at)
		c.badIndex = c.badIndex || c.indexed && f.Width >= 0
	}
	if c.at+1 < len(format) && format[c.at] == '.' {
		c.at++
		c.badIndex = c.badIndex || c.indexed
		if c = index(format, c, len(a)); c.at < len(format) && format[c.at] == '*' {
			if f.Precision, ok, c = starred(c, a); !ok || f.Precision < 0 {
				f.Precision = -1
				complaints += "%!(BADPREC)"
			}
		} else {
			f.Precision, c.at = number(format, c.at)
			f.Precision = max(f.Precision, 0)
		}
	}
	if !c.indexed {
		c = index(format, c, len(a))
	}
	return f, c, complaints
}

const widest = 1000000

// number reads digits, and gives -1 if there are none.
func number(format string, at int) (n, end int) {
	n = -1
	for ; at < len(format) && '0' <= format[at] && format[at] <= '9'; at++ {
		if n = max(n, 0)*10 + int(format[at]-'0'); n > widest {
			host.Refuse("a number above 1000000 in a format")
		}
	}
	return n, at
}

// index reads an operand's number in brackets, if one comes next.
func index(format string, c cursor, operands int) cursor {
	c.indexed = false
	if c.at >= len(format) || format[c.at] != '[' {
		return c
	}
	c.reordered = true
	n, end := number(format, c.at+1)
	closing := end
	for closing < len(format) && format[closing] != ']' {
		closing++
	}
	if closing == len(format) || len(format)-c.at < 3 {
		c.at++
		c.badIndex = true
		return c
	}
	c.at, c.indexed = closing+1, n >= 0 && end == closing
	if c.indexed && 1 <= n && n <= operands {
		c.operand = n - 1
	} else {
		c.badIndex = true
	}
	return c
}

// starred takes a width or a precision from the operands.
func starred(c cursor, a []any) (n int, ok bool, _ cursor) {
	c.at++
	c.indexed = false
	if c.operand >= len(a) {
		return 0, false, c
	}
	x := a[c.operand]
	c.operand++
	switch host.Kind(x) {
	case "int":
		wide := host.Plain(x).(int64)
		return int(wide), -widest <= wide && wide <= widest, c
	case "uint":
		wide := host.Plain(x).(uint64)
		return int(wide), wide <= widest, c
	}
	return 0, false, c
}

// A state takes what a Formatter writes.
type state struct {
	form field.Form
	text string
}

func (s *state) Write(b []byte) (int, error) { return s.WriteString(string(b)) }

func (s *state) WriteString(text string) (int, error) {
	s.text += text
	return len(text), nil
}

func (s *state) Width() (int, bool) { return size(s.form.Width) }

func (s *state) Precision() (int, bool) { return size(s.form.Precision) }

func size(n int) (int, bool) {
	if n < 0 {
		return host.Unknown("an absent width or precision", 0), false
	}
	return n, true
}

func (s *state) Flag(c int) bool {
	switch f := s.form; c {
	case '+':
		return f.Plus || f.Names
	case '-':
		return f.Left
	case '#':
		return f.Sharp || f.GoSyntax
	case ' ':
		return f.Space
	case '0':
		if f.Zero && f.Left {
			host.Refuse("asking for the flag 0 where it stands with -")
		}
		return f.Zero
	}
	return false
}

// formatted lets a Formatter print itself.
func formatted(f field.Form, x any) (text string, ok bool) {
	formatter, ok := x.(Formatter)
	if !ok {
		return "", false
	}
	s := &state{form: f}
	defer func() {
		text = s.text
		if cause := recover(); cause != nil {
			text += show.Panicked(f, x, "Format", cause, formatted)
		}
	}()
	formatter.Format(s, f.Verb)
	return "", true
}
