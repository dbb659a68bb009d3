// goconform reproducer, format 1
// rule:    interface.typed-nil
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect: Method on nil value) with {error text, interface, named type, pointer receiver, result}
// fault:   spurious panic
// problem: panicked: reflect: Method on nil interface value, want no panic
// message: reflect: Method on nil interface value
// message: reflect.Value.Method
// message: reflect/value.go:1918
// message: github.com/traefik/yaegi/interp.getIndexBinMethod.func1
// message: github.com/traefik/yaegi/interp/run.go:1688
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// message: github.com/traefik/yaegi/interp/program.go:167
// message: github.com/traefik/yaegi/interp.(*Interpreter).eval
// got:     | (panics)

package main

type Fault struct{}

func (*Fault) Error() string { return "" }

func main() {
	var err error = (*Fault)(nil)
	err.Error()
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
