// Each verb with each set of options on each kind of value.
package main

import (
	"errors"
	"fmt"
	"math"
	"strings"
)

type (
	level  int
	name   string
	octet  uint8
	secret struct{ n int }
	point  struct {
		X, y  int
		Label any
		Err   error
		Next  *point
	}
	outer struct {
		inner
		L      level
		l      level
		Bytes  []byte
		Levels map[name]level
	}
	inner struct{ Shown level }
)

func (l level) String() string    { return "level" + fmt.Sprint(int(l)) }
func (s secret) GoString() string { return "hidden" }

func main() {
	values := []any{
		nil, true, 0, 1, -7, 'é', 0x1F600, int8(-128), uint8(200), uint64(math.MaxUint64), uintptr(255),
		0.0, math.Copysign(0, -1), 1.0, -2.5, 0.000012345, 123456789.0, 1e21, float32(0.1), 5e-324, 2e23,
		math.Inf(1), math.Inf(-1), math.NaN(), 1 - 2i, complex64(0.5 + 1e9i),
		"", "héllo", "a`\"\n\x00\xff\u2028\x7f", name("n"), []byte("hi\xfe"), []byte(nil), [2]octet{1, 65},
		[]int(nil), []string{"a", ""}, [][]byte{{1}, nil}, []any{nil, 1, "s"}, [0]int{},
		map[string]int{"b": 2, "a": 1}, map[int]bool(nil), level(3), secret{4}, errors.New("failed"),
		point{X: 1, y: -2, Label: 2.5}, &point{Label: level(1)}, (*point)(nil), &[]int{1},
		outer{inner{1}, 2, 3, []byte{4}, map[name]level{"k": 5}}, (func())(nil), (chan int)(nil),
	}
	options := []string{"", "+", "#", " ", "7", "-7", "07", "+09.3", ".0", "#.10", "# 12", "-+#06.1"}
	for _, value := range values {
		for _, verb := range "vTtdboOxXcqUeEfFgGsz" {
			var line []string
			for _, option := range options {
				if !strings.Contains(option, "#") || verb != 'x' && verb != 'X' || !hasFloat(value) {
					line = append(line, fmt.Sprintf("%"+option+string(verb), value))
				}
			}
			fmt.Printf("%c %s\n", verb, strings.Join(line, "|"))
		}
	}
}

func hasFloat(value any) bool {
	switch value.(type) {
	case float32, float64, complex64, complex128, point:
		return true
	}
	return false
}
