// goconform reproducer, format 1
// rule:    map.key.every-part
// tier:    language
// target:  sh4:libgodc.a
// version: libgodc.a on an emulated SH-4
// seed:    1
// cause:   crash (the runtime lacks runtime.memhash8)
// problem: crashed: the runtime lacks runtime.memhash8
// message: the runtime lacks runtime.memhash8
// message: the runtime lacks runtime.strhash
// got:     | (crashes)

package main

func main() {
	type Key struct {
		small int8
		name  string
	}
	_ = map[Key]int{{}: 0}
}

// Shows the wanted output above the actual one.
func init() {
	println("want:\ngot:")
}
