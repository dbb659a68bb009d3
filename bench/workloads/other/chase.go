// A walk along a linked list that outgrows the first cache.
package main

type n struct {
	next *n
	v    int
}

var all [100000]n

func main() {
	for i := range all {
		all[i].next, all[i].v = &all[(i*7919+1)%100000], i
	}
	p, t := &all[0], 0
	for i := 0; i < 40000000; i++ {
		t += p.v
		p = p.next
	}
	println(t)
}
