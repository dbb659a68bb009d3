package org.goconform.bench.faults;

import static org.goconform.bench.faults.Family.Fault.after;
import static org.goconform.bench.faults.Family.Fault.before;

import java.util.List;
import org.goconform.bench.faults.Family.Fault;

/** Faults in the bucket map of the last release that has it. */
final class BucketFaults {
  private static final String TOP = "top := uint8(hash >> (goarch.PtrSize*8 - 8))";
  private static final String LOAD = "func overLoadFactor(count int, B uint8) bool {";
  private static final String SEED = "h.hash0 = uint32(rand())";

  static final Family FAMILY =
      new Family(
          "buckets",
          "1.23.0",
          List.of(
              "runtime/map.go",
              "runtime/map_fast32.go",
              "runtime/map_fast64.go",
              "runtime/map_faststr.go"),
          List.of("map.tophash.*", "cost.*map*", "layout.map-header", "gc.reuse.deleted-entries"),
          List.of("map.*"),
          List.of(
              after("the tophash comes from the second byte", TOP, "top = uint8(hash >> 8)"),
              after("the tophash loses its lowest bit", TOP, "top &^= 1"),
              after("a small tophash becomes 5", TOP, "top = max(top, minTopHash)"),
              new Fault("a small tophash stays a marker", "top += minTopHash", "if !ON { $0 }"),
              after("the load factor is 7", LOAD, "return count > 8 && uintptr(count) > 7<<B"),
              after("the load factor is 6", LOAD, "return count > 8 && uintptr(count) > 6<<B"),
              after("a map grows one entry early", LOAD, "count++"),
              new Fault("every map has one seed", SEED, "$0; if ON { h.hash0 = 1 }"),
              before("a hint is ignored", "B := uint8(0)", "hint = 0"),
              before("a hint gets twice the buckets", "h.B = B", "B++"),
              new Fault(
                  "an empty map allocates its bookkeeping",
                  "h := new(hmap)",
                  "$0; if ON { h.extra = new(mapextra) }"),
              new Fault(
                  "a write moves only the bucket that it needs",
                  "if h.growing() {\n\t\tevacuate",
                  "if !ON && h.growing() {\n\t\tevacuate"),
              new Fault(
                  "a write moves all the old buckets",
                  "growWork(t, h, bucket)",
                  "$0; for ON && h.growing() { growWork(t, h, bucket) }"),
              new Fault(
                  "a delete always ends the chain",
                  "b.tophash[i] = emptyOne",
                  "$0; if ON { b.tophash[i] = emptyRest }"),
              new Fault(
                  "a delete keeps the element",
                  "memclrHasPointers(e, t.Elem.Size_)",
                  "if !ON { $0 }"),
              new Fault(
                  "an entry that moves gets another tophash",
                  "dst.i++",
                  "if ON && dst.i == 7 { dst.b.tophash[7] |= 1 }; $0"),
              new Fault(
                  "an entry always moves to the lower half",
                  "useY = 1\n",
                  "useY = 1; if ON { useY = 0 }\n")));

  private BucketFaults() {}
}
