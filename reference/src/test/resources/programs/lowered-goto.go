package main

func crossing(n int) {
	if n == 1 {
		goto second
	}
	if n == 2 {
		goto end
	}
first:
	print("a")
	n++
second:
	print("b")
	if n < 3 {
		goto first
	}
	print("c")
end:
	println()
}

func main() {
	crossing(0)
	crossing(1)
	crossing(2)

	var kept []*int
	n := 0
again:
	x := n
	kept = append(kept, &x)
	if n++; n < 3 {
		goto again
	}
	println(*kept[0], *kept[1], *kept[2])

rows:
	for i := 0; i < 3; i++ {
		for _, c := range "ab" {
			switch {
			case i == 0:
				continue rows
			case i == 1 && c == 'b':
				goto next
			case i == 2:
				goto out
			}
		}
		println("skipped")
	next:
		println("next", i)
	}
	println("skipped")
out:
	println("out")
}
