// A runtime for gccgo that has no package runtime may keep three words: its allocations, their
// bytes, and the bytes last live. Only a function can be declared extern, so they pass for one.
//
//extern runtime_heap_counters
func goconformCounters()

//extern runtime.GC
func goconformGC()

// Stacks are small there.
const goconformScrubbed = 2048

func goconformCounter(index int) uint64 {
	symbol := goconformCounters
	return uint64((**(***[3]uintptr)(unsafe.Pointer(&symbol)))[index])
}

func goconformAllocated() uint64 {
	return goconformMeasured(goconformCounter(1))
}

func goconformLive() uint64 {
	goconformGC()
	return goconformMeasured(goconformCounter(2))
}

func goconformObjects() uint64 {
	return goconformCounter(0)
}
