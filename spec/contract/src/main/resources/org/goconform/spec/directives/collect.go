// goconformMarking is set for a run during all of which the collector is at work.
var goconformMarking bool

func goconformCollect() {
	if !goconformMarking {
		runtime.GC()
	}
}
