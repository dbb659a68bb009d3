package org.goconform.bench.faults;

import static org.goconform.bench.faults.Family.Fault.after;
import static org.goconform.bench.faults.Family.Fault.before;

import java.util.List;
import java.util.stream.Stream;
import org.goconform.bench.faults.Family.Fault;

/** Faults in the Swiss table of the latest release. */
final class SwissFaults {
  private static final String CONTROL = "func h2(h uintptr) uintptr {";
  private static final String LOAD = "func (t *table) maxGrowthLeft() uint16 {";
  private static final String DOUBLING = "newCapacity := 2 * t.capacity";
  private static final String TOMBSTONE = "tombstone = true";

  static final Family FAMILY =
      new Family(
          "swiss",
          "1.26.3",
          Stream.of(
                  "map", "table", "runtime", "runtime_fast32", "runtime_fast64", "runtime_faststr")
              .map(name -> "internal/runtime/maps/" + name + ".go")
              .toList(),
          List.of("map.swiss.*"),
          List.of("map.*"),
          Stream.of(inSlots(), inGrowth(), inLoops()).flatMap(List::stream).toList());

  private SwissFaults() {}

  private static List<Fault> inSlots() {
    return List.of(
        after("the control byte comes from the next seven bits", CONTROL, "h >>= 7"),
        after("the control byte loses its lowest bit", CONTROL, "h &^= 1"),
        after("the first group comes from bit 8 up", "func h1(h uintptr) uintptr {", "h >>= 1"),
        after("probing is linear", "s.index++", "s.index = 1"),
        new Fault(
            "a delete always leaves a tombstone", "var tombstone bool\n\t\t\t\tif ", "$0 !ON && "),
        after(
            "a delete never leaves a tombstone",
            TOMBSTONE,
            "g.ctrls().set(i, ctrlEmpty); t.growthLeft++"),
        before(
            "a delete from a table gives no room back",
            "return tombstone",
            "if !tombstone { t.growthLeft-- }"),
        after(
            "a small map gets tombstones",
            "// reuse deleted slots.",
            "g.ctrls().set(i, ctrlDeleted); return"),
        skipped("no tombstone is taken again", "firstDeletedGroup.data != nil {"),
        new Fault(
            "a table does not count a pointer key",
            "\t\t\t\t*(*unsafe.Pointer)(slotKey) = key\n\n\t\t\t\tslotElem =",
            "if ON { t.used-- }\n$0"),
        before("nothing is pruned", "if t.tombstones()*10 < t.capacity {", "return"),
        before("a needed tombstone is pruned", "needed[seq.offset/32] |=", "continue"),
        before("clear gives no room back", "t.growthLeft = mgl", "mgl = t.growthLeft"),
        before(
            "the header does not note a tombstone",
            "if m.used == 0 {",
            "m.tombstonePossible = false"),
        after("every map has one seed", "m.seed = uintptr(rand())", "m.seed = 1"),
        skipped("a map that becomes empty keeps its seed", "m.used == 0 {\n\t\t// Reset"));
  }

  private static List<Fault> inGrowth() {
    return List.of(
        after("the load is 3/4", LOAD, "return t.capacity / 4 * 3"),
        after("the load is 15/16", LOAD, "return t.capacity / 16 * 15"),
        after(
            "a small table grows fourfold", DOUBLING, "if newCapacity < 512 { newCapacity *= 2 }"),
        after("a table splits at 512 slots", DOUBLING, "if newCapacity > 512 { newCapacity *= 2 }"),
        new Fault(
            "a small map holds only seven",
            "if m.used < abi.MapGroupSlots",
            "$0 && !(ON && m.used == 7)"),
        before("a hint gets no spare room", "if targetCapacity < hint {", "targetCapacity = hint"),
        new Fault(
            "every split doubles the directory", "if old.localDepth == m.globalDepth", "$0 || ON"),
        after(
            "a table's index does not double with the directory", "t.index = 2 * i", "t.index = i"),
        skipped("a clone copies a table for each of its entries", "i > 0 && t == oldDir[i-1] {"));
  }

  private static List<Fault> inLoops() {
    return List.of(
        after("a loop trusts a small map's old group", "grown := it.m.dirLen > 0", "grown = false"),
        after(
            "a loop trusts a table that has split",
            "m.installTableSplit(t, left, right)",
            "return"),
        after(
            "a loop's place does not double with the directory",
            "it.dirIdx <<= orders",
            "it.dirIdx >>= orders"),
        after(
            "a loop's start does not double with the directory",
            "it.dirOffset <<= orders",
            "it.dirOffset >>= orders"),
        before(
            "a loop may start in the middle of a table's entries",
            "it.dirOffset -= uint64(diff)",
            "diff = 0"),
        before(
            "a loop steps over one entry of the directory", "it.dirIdx += entries", "entries = 1"));
  }

  /** The condition that starts with {@code at} never holds. */
  private static Fault skipped(String name, String at) {
    return new Fault(name, at, "!ON && $0");
  }
}
