const goconformScrubbed = 16384

var goconformStats runtime.MemStats

// What the collections asked for here have allocated, and the heap after the last of them.
var goconformOwnObjects, goconformOwnBytes, goconformLastLive uint64

var goconformCalm = goconformSettle()

var goconformHasCollected bool

// The counters are the whole process's. So leave one processor, put the next collection off to
// 64 MB, and let the runtime make its list of timers now.
func goconformSettle() bool {
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(1600)
	time.Sleep(time.Microsecond)
	return true
}

func goconformCollect() {
	runtime.ReadMemStats(&goconformStats)
	objects, bytes := goconformStats.Mallocs, goconformStats.TotalAlloc
	runtime.GC()
	runtime.ReadMemStats(&goconformStats)
	goconformOwnObjects += goconformStats.Mallocs - objects
	goconformOwnBytes += goconformStats.TotalAlloc - bytes
	goconformLastLive = goconformStats.HeapAlloc
	goconformHasCollected = goconformCalm
}

// goconformRead collects early, so that the runtime does not between this reading and the next.
func goconformRead() {
	runtime.ReadMemStats(&goconformStats)
	if goconformCalm && goconformStats.HeapAlloc > goconformLastLive+16<<20 {
		goconformCollect()
	}
}

func goconformObjects() uint64 {
	goconformRead()
	return goconformStats.Mallocs - goconformOwnObjects
}

func goconformAllocated() uint64 {
	goconformRead()
	return goconformMeasured(goconformStats.TotalAlloc - goconformOwnBytes)
}

// Some of the runtime's own garbage takes two collections to go, and the first ones start workers.
func goconformLive() uint64 {
	if !goconformHasCollected {
		goconformCollect()
		goconformCollect()
	}
	goconformCollect()
	goconformCollect()
	return goconformMeasured(goconformLastLive)
}
