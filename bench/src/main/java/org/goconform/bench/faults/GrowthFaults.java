package org.goconform.bench.faults;

import static org.goconform.bench.faults.Family.Fault.after;
import static org.goconform.bench.faults.Family.Fault.before;

import java.util.List;
import org.goconform.bench.faults.Family.Fault;

/** Faults in {@code growslice}. */
final class GrowthFaults {
  private static final String CHOICE = "newcap := nextslicecap(newLen, oldCap)";
  private static final String COPY = "memmove(p, oldPtr, lenmem)";

  static final Family FAMILY =
      new Family(
          "growslice",
          "1.23.0",
          List.of("runtime/slice.go"),
          List.of(
              "cost.*append*",
              "cost.*slice*",
              "slice.growth.one-at-a-time",
              "slice.growth.several-at-once"),
          List.of("slice.growth.*", "gc.growth.*", "slice.append.*", "slice.alias.*"),
          List.of(
              after("a slice gets just what it needs", CHOICE, "newcap = newLen"),
              after(
                  "a small slice triples",
                  CHOICE,
                  "if oldCap < 256 { newcap = max(newLen, 3*oldCap) }"),
              after(
                  "a slice doubles up to 1024",
                  CHOICE,
                  "if oldCap < 1024 { newcap = max(newLen, 2*oldCap) }"),
              after(
                  "a large slice grows by a plain quarter",
                  CHOICE,
                  "if oldCap >= 256 { newcap = max(newLen, oldCap+oldCap/4) }"),
              new Fault(
                  "the size class forgets the header of an array of pointers",
                  "noscan := !et.Pointers()",
                  "$0 || ON"),
              before("each growth allocates a second array", COPY, "mallocgc(capmem, nil, false)"),
              after(
                  "the spare capacity is not cleared",
                  COPY,
                  "if noscan && capmem > newlenmem { *(*byte)(add(p, newlenmem)) = 1 }"),
              before("the last element is not copied", COPY, "lenmem -= min(lenmem, et.Size_)")));

  private GrowthFaults() {}
}
