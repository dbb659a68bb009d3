// The descriptor of a bucket map's type, and its header, as gc and gccgo have them.
type goconformMapType struct {
	key, element, bucket unsafe.Pointer
	hasher               unsafe.Pointer
	keySize, elementSize uint8
	bucketSize           uint16
	flags                uint32
}

type goconformHeader struct {
	count               int
	flags, logBuckets   uint8
	overflows           uint16
	seed                uint32
	buckets, oldBuckets unsafe.Pointer
	evacuated           uintptr
}

const (
	goconformKeysAreIndirect  = 1
	goconformKeysAreReflexive = 4
	goconformSameSizeGrowth   = 8
	goconformLeastTophash     = 5
	goconformLongestChain     = 1 << 12
)

var goconformSample map[int32]int64

var goconformForeign = goconformSelfTest()

// goconformSelfTest looks for known contents where they should lie. It asks nothing of tophashes
// or of when the map grows, since a fault there is for the rules to find.
func goconformSelfTest() string {
	goconformSample = map[int32]int64{}
	goconformSample[0x1234567] = 0x1122334455667788
	t, m := goconformParts(goconformSample)
	if !goconformHasSampleSizes(t) {
		// gccgo's descriptors have three pointers where gc's have two 32-bit offsets.
		goconformFieldsAt = 7*goconformWord + 8
	}
	if !goconformHasSampleSizes(t) {
		return "the type's descriptor lacks the sizes of a key, an element and a bucket of eight"
	}
	h := (*goconformHeader)(m)
	first := *(*uintptr)(unsafe.Pointer(&h.buckets))
	if h.count != 1 || h.logBuckets > 1 || first < 4096 || first%4 != 0 || h.evacuated > 1 {
		return "the header does not hold count, B, buckets and nevacuate in their places"
	}
	if !goconformHoldsSample(t, h) {
		return "a bucket is not eight tophash bytes, eight keys and eight elements"
	}
	for key := int32(0); key < 60; key++ {
		before, log := h.buckets, h.logBuckets
		goconformSample[key] = 0
		grew := h.buckets != before
		if h.logBuckets > 8 || h.evacuated > 1<<h.logBuckets || (!grew && h.logBuckets != log) ||
			(grew && (h.logBuckets == 0 || (h.oldBuckets != nil && h.oldBuckets != before))) {
			return "the header of a growing map does not hold B, oldbuckets and nevacuate in their places"
		}
	}
	goconformSample = nil
	return ""
}

func goconformHasSampleSizes(t unsafe.Pointer) bool {
	d := (*goconformMapType)(goconformFields(t))
	return d.keySize == 4 && d.elementSize == 8 && (d.bucketSize == 108 || d.bucketSize == 112)
}

func goconformHoldsSample(t unsafe.Pointer, h *goconformHeader) bool {
	for index := uintptr(0); index < 1<<h.logBuckets; index++ {
		bucket := goconformBucket(t, h.buckets, index)
		for i := uintptr(0); i < 8; i++ {
			if *(*int32)(goconformAt(bucket, 8+4*i)) == 0x1234567 {
				return *(*int64)(goconformAt(bucket, 40+8*i)) == 0x1122334455667788
			}
		}
	}
	return false
}

func goconformBucket(t, array unsafe.Pointer, index uintptr) unsafe.Pointer {
	return goconformAt(array, index*uintptr((*goconformMapType)(goconformFields(t)).bucketSize))
}

func goconformOverflow(t, bucket unsafe.Pointer) unsafe.Pointer {
	size := uintptr((*goconformMapType)(goconformFields(t)).bucketSize)
	return *(*unsafe.Pointer)(goconformAt(bucket, size-goconformWord))
}

// goconformLengths gives the number of buckets in the current array and in the old one.
func goconformLengths(h *goconformHeader) (current, old uintptr) {
	if h.buckets != nil {
		current = 1 << h.logBuckets
	}
	if h.oldBuckets != nil {
		old = current / 2
		if h.flags&goconformSameSizeGrowth != 0 {
			old = current
		}
	}
	return current, old
}

func goconformMapHash(t, m, key unsafe.Pointer) uintptr {
	hasher := goconformClosure(unsafe.Pointer(&(*goconformMapType)(goconformFields(t)).hasher))
	seed := uintptr((*goconformHeader)(m).seed)
	return (*(*func(unsafe.Pointer, uintptr) uintptr)(unsafe.Pointer(&hasher)))(key, seed)
}

func goconformMapFigure(what string, t, m unsafe.Pointer) (n uint64) {
	h := (*goconformHeader)(m)
	current, old := goconformLengths(h)
	switch what {
	case "seed":
		n = uint64(h.seed)
	case "buckets":
		n = uint64(current)
	case "oldbuckets":
		for i := uintptr(0); i < old; i++ {
			if top := *(*uint8)(goconformBucket(t, h.oldBuckets, i)); top < 2 || top > 4 {
				n++
			}
		}
	case "overflows":
		for i := uintptr(0); i < current; i++ {
			bucket := goconformOverflow(t, goconformBucket(t, h.buckets, i))
			for links := 0; bucket != nil && links < goconformLongestChain; links++ {
				bucket = goconformOverflow(t, bucket)
				n++
			}
		}
	}
	return n
}

// A slot is shown as its marker, or as its tophash, a colon and its key's hash.
func goconformMapDump(r *goconformRecord, t, m unsafe.Pointer) {
	h := (*goconformHeader)(m)
	goconformText(r, "count")
	goconformDecimal(r, uint64(uint(h.count)))
	goconformText(r, "B")
	goconformDecimal(r, uint64(h.logBuckets))
	goconformText(r, "seed")
	goconformHex(r, uint64(h.seed))
	goconformText(r, "nevacuate")
	goconformDecimal(r, uint64(h.evacuated))
	goconformLine(r)
	current, old := goconformLengths(h)
	for i := uintptr(0); i < current+old; i++ {
		name, array, index := "bucket", h.buckets, i
		if i >= current {
			name, array, index = "old", h.oldBuckets, i-current
		}
		goconformText(r, name)
		goconformDecimal(r, uint64(index))
		bucket := goconformBucket(t, array, index)
		for links := uintptr(0); bucket != nil; links++ {
			if links > goconformLongestChain+uintptr(h.count) {
				goconformGiveUp(r, "a chain of overflow buckets does not end")
				return
			}
			goconformSlots(r, t, m, bucket)
			bucket = goconformOverflow(t, bucket)
		}
		goconformLine(r)
	}
}

func goconformSlots(r *goconformRecord, t, m, bucket unsafe.Pointer) {
	d := (*goconformMapType)(goconformFields(t))
	for i := uintptr(0); i < 8; i++ {
		top := *(*uint8)(goconformAt(bucket, i))
		goconformHex(r, uint64(top))
		if top < goconformLeastTophash {
			continue
		}
		key := goconformAt(bucket, 8+i*uintptr(d.keySize))
		if d.flags&goconformKeysAreIndirect != 0 {
			key = *(*unsafe.Pointer)(key)
		}
		goconformByte(r, ':')
		if key != nil && (d.flags&goconformKeysAreReflexive != 0 || goconformReflexive(t, key)) {
			goconformDigits(r, goconformFold(goconformMapHash(t, m, key)), 16)
		}
	}
}
