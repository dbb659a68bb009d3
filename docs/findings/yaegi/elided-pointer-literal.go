// goconform reproducer, format 1
// rule:    literal.is-fresh
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect.Value.Convert: value of type cannot be converted) with {slice literal}
// problem: panicked: reflect.Value.Convert: value of type int cannot be converted to type []int, want no panic
// message: reflect.Value.Convert: value of type int cannot be converted to type []int
// message: reflect.Value.Convert
// message: reflect/value.go:3157
// message: github.com/traefik/yaegi/interp.convertLiteralValue
// message: github.com/traefik/yaegi/interp/run.go:3611
// message: github.com/traefik/yaegi/interp.genDestValue
// message: github.com/traefik/yaegi/interp/value.go:148
// message: github.com/traefik/yaegi/interp.arrayLit
// message: github.com/traefik/yaegi/interp/run.go:2485
// message: github.com/traefik/yaegi/interp.setExec.func1
// message: github.com/traefik/yaegi/interp/cfg.go:2884
// message: github.com/traefik/yaegi/interp.setExec
// got:     | (panics)

package main

func main() {
	_ = []*[]int{{0}}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
