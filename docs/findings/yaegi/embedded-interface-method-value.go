// goconform reproducer, format 1
// rule:    embed.interface
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// release: Go 1.18
// checks:  64-bit implementation
// seed:    1
// cause:   spurious panic (reflect: reflect.Value.Set using value obtained using unexported field) with {embedded field, interface, interface method, named type, struct, value receiver}
// fault:   spurious panic
// problem: panicked: reflect: reflect.Value.Set using value obtained using unexported field, want no panic
// message: reflect: reflect.Value.Set using value obtained using unexported field
// message: reflect.flag.mustBeExportedSlow
// message: reflect/value.go:238
// message: reflect.flag.mustBeExported(...)
// message: reflect/value.go:229
// message: reflect.Value.Set
// message: reflect/value.go:2155
// message: github.com/traefik/yaegi/interp.assign.func3
// message: github.com/traefik/yaegi/interp/run.go:679
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// got:     | (panics)

package main

type Getter interface{ get() }
type Count int

func (r Count) get() {}

func main() {
	f := struct{ Getter }{Count(0)}.get
	f()
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
