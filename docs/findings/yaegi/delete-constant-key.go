// goconform reproducer, format 1
// rule:    map.entry.delete
// tier:    language
// target:  yaegi
// version: yaegi 0.14.3
// seed:    1
// cause:   spurious panic (reflect.Value.SetMapIndex: value of type is not assignable) with {delete}
// problem: panicked: reflect.Value.SetMapIndex: value of type int is not assignable to type uint8, want no panic
// message: reflect.Value.SetMapIndex: value of type int is not assignable to type uint8
// message: reflect.Value.assignTo
// message: reflect/value.go:3145
// message: reflect.Value.SetMapIndex
// message: reflect/value.go:2306
// message: github.com/traefik/yaegi/interp._delete.func1
// message: github.com/traefik/yaegi/interp/run.go:3319
// message: github.com/traefik/yaegi/interp.genBuiltinDeferWrapper.func2
// message: github.com/traefik/yaegi/interp/run.go:922
// message: github.com/traefik/yaegi/interp.runCfg
// message: github.com/traefik/yaegi/interp/run.go:200
// message: github.com/traefik/yaegi/interp.(*Interpreter).run
// got:     | (panics)

package main

func main() {
	delete(map[byte]int{}, 0)
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
