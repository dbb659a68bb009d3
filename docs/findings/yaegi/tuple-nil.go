// goconform reproducer, format 1
// rule:    program.state-after-panic
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect: New nil) with {tuple assignment}
// problem: panicked: reflect: New(nil), want no panic
// message: reflect: New(nil)
// message: reflect.New
// message: reflect/value.go:3086
// message: github.com/traefik/yaegi/interp.assign.func6
// message: github.com/traefik/yaegi/interp/run.go:735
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
	v1 := new(int)
	*v1, v1 = 0, nil
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
