// goconform reproducer, format 1
// rule:    range.indices-only
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect: slice index out of range) with {empty array, range array}
// problem: panicked: reflect: slice index out of range, want no panic
// message: reflect: slice index out of range
// message: reflect.Value.Index
// message: reflect/value.go:1412
// message: github.com/traefik/yaegi/interp.getIndexArray.func2
// message: github.com/traefik/yaegi/interp/run.go:1742
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// message: github.com/traefik/yaegi/interp/program.go:167
// message: github.com/traefik/yaegi/interp.(*Interpreter).eval
// got:     | (panics)

package main

func main() {
	var x [][0]int
	for range x[0] {
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
