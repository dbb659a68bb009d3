// goconformMeasured tells the judge a value, which it cannot work out itself.
func goconformMeasured(value uint64) uint64 {
	if goconformTells {
		println("@goconform:measured", value, "@")
	}
	return value
}

func goconformSize(bytes uintptr) uint64 {
	return goconformMeasured(uint64(bytes))
}
