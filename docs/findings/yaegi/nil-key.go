// goconform reproducer, format 1
// rule:    map.nil.read
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect.Value.MapIndex: value of type is not assignable) with {map read, pointer key}
// problem: panicked: reflect.Value.MapIndex: value of type interface {} is not assignable to type *int, want no panic
// message: reflect.Value.MapIndex: value of type interface {} is not assignable to type *int
// message: reflect.Value.assignTo
// message: reflect/value.go:3145
// message: reflect.Value.MapIndex
// message: reflect/value.go:1666
// message: github.com/traefik/yaegi/interp.getIndexMap.func4
// message: github.com/traefik/yaegi/interp/run.go:1817
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// message: github.com/traefik/yaegi/interp/run.go:119
// message: github.com/traefik/yaegi/interp.(*Interpreter).Execute
// got:     | (panics)

package main

var m map[*int]int

func main() {
	_ = m[nil]
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
