// A search tree of pointers.
package main

type node struct {
	left, right *node
	key         uint32
}

func insert(n *node, key uint32) *node {
	if n == nil {
		return &node{key: key}
	}
	if key < n.key {
		n.left = insert(n.left, key)
	} else {
		n.right = insert(n.right, key)
	}
	return n
}
func depth(n *node) int {
	if n == nil {
		return 0
	}
	a, b := depth(n.left), depth(n.right)
	if a < b {
		a = b
	}
	return a + 1
}
func main() {
	x, t := uint32(1), 0
	for r := 0; r < 100; r++ {
		var root *node
		for i := 0; i < 5000; i++ {
			x = x*1664525 + 1013904223
			root = insert(root, x)
		}
		t += depth(root)
	}
	println(t)
}
