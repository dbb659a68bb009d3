// goconform reproducer, format 1
// rule:    range.operand-once
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect: call of reflect.Value.Int on array Value) with {array, range pointer}
// problem: panicked: reflect: call of reflect.Value.Int on array Value, want no panic
// message: reflect: call of reflect.Value.Int on array Value
// message: reflect.Value.Int(...)
// message: reflect/value.go:1459
// message: github.com/traefik/yaegi/interp.genValueInt.func1
// message: github.com/traefik/yaegi/interp/value.go:453
// message: github.com/traefik/yaegi/interp.inc.func1
// message: github.com/traefik/yaegi/interp/op.go:2500
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

var x = new([1]int)

func main() {
	n := 0
	for range x {
		n++
	}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
