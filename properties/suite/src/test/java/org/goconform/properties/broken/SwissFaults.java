package org.goconform.properties.broken;

import static org.goconform.spec.targets.SwissImage.EMPTY;
import static org.goconform.spec.targets.SwissImage.TOMBSTONE;

import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import org.goconform.reference.ReferenceTarget;
import org.goconform.spec.profile.Profile;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.targets.SwissImage.Slot;
import org.goconform.spec.targets.SwissImage.Table;
import org.goconform.spec.values.Value;

/** Faults of a Swiss map. Their rules run on a runtime with {@link #PROFILE}. */
final class SwissFaults {
  static final Profile PROFILE = Profiles.BUILT_IN.named("gc-1.26-32");

  private SwissFaults() {}

  static List<Fault> ofSlots() {
    return List.of(
        slots(
                "the control byte is the top seven bits",
                slot ->
                    slot.isFull() ? new Slot((int) (slot.hash() >>> 25), slot.hash(), true) : slot)
            .failing("map.swiss.control-byte"),
        slots(
                "a search starts at the next group",
                slot -> new Slot(slot.control(), slot.hash() + 0x80, true))
            .failing("map.swiss.probe-sequence"),
        slots(
                "a deletion always leaves an empty slot",
                slot -> slot.control() == TOMBSTONE ? new Slot(EMPTY, 0, true) : slot)
            .failing("map.swiss.tombstones"),
        Fault.of("a lookup trusts the control byte")
            .in("Maps.get", SwissFaults::byControlByte)
            .failing("map.swiss.collision"),
        Fault.of("a store moves its key into a tombstone")
            .in("Maps.put", call -> call.proceedAfter(() -> delete(call, call.value(2))))
            .failing("map.swiss.tombstone-reuse"),
        Fault.of("clear deletes entry by entry")
            .in(
                "Maps.clear",
                call -> {
                  call.entries().forEach(entry -> delete(call, entry.getKey()));
                  return call;
                })
            .failing("map.swiss.clear*"),
        Fault.of("every key has one hash")
            .in("Probes.hash", call -> 7)
            .failing("map.swiss.whole-key"),
        image(
                "the seed is a constant",
                was ->
                    new SwissImage(
                        was.count(),
                        1,
                        was.depth(),
                        was.shift(),
                        was.group(),
                        was.directory(),
                        was.tables()))
            .failing("map.swiss.seed-*"));
  }

  static List<Fault> ofTables() {
    return List.of(
        tables(
                "a tombstone gives its room back",
                was ->
                    new Table(
                        was.used(),
                        was.capacity(),
                        was.growthLeft() + was.tombstones(),
                        was.depth(),
                        was.index(),
                        was.slots()))
            .failing("map.swiss.counts"),
        tables(
                "a table's index does not follow the directory",
                was ->
                    new Table(
                        was.used(),
                        was.capacity(),
                        was.growthLeft(),
                        was.depth(),
                        Math.min(was.index(), 1),
                        was.slots()))
            .failing("map.swiss.directory"),
        Fault.of("every map starts with two tables")
            .in("Maps.make", call -> call.proceedWith(1, 897L))
            .failing(
                "map.swiss.small-map",
                "map.swiss.load-bound",
                "map.swiss.size-hint",
                "map.swiss.split"),
        Fault.of("a table grows rather than prune")
            .in(
                "Maps.make",
                call ->
                    ReferenceTarget.runtime(Profiles.BUILT_IN.named("gc-1.24-32"), 1)
                        .maps()
                        .make(call.mapType(), call.number(1)))
            .failing("map.swiss.pruning"),
        Fault.of("a loop trusts its old table")
            .in("Maps.range", call -> call.visitAll(call.entries()))
            .failing("map.swiss.range-across-*"),
        Fault.of("a clone is the map itself")
            .with(
                Replacement.expression("maps.Clone(_1)")
                    .let(2, m -> m.type(1))
                    .by("[]_2{_1, maps.Clone(_1)}[0]"))
            .failing("map.swiss.clone"));
  }

  private static void delete(Call call, Value key) {
    call.maps().delete(call.mapType(), call.value(1), key);
  }

  private static Fault image(String name, UnaryOperator<SwissImage> change) {
    return Fault.of(name).in("Probes.buckets", call -> change.apply((SwissImage) call.proceed()));
  }

  private static Fault tables(String name, UnaryOperator<Table> change) {
    return image(
        name,
        was ->
            new SwissImage(
                was.count(),
                was.seed(),
                was.depth(),
                was.shift(),
                was.group(),
                was.directory(),
                was.tables().stream().map(change).toList()));
  }

  private static Fault slots(String name, UnaryOperator<Slot> change) {
    return tables(
        name,
        was ->
            new Table(
                was.used(),
                was.capacity(),
                was.growthLeft(),
                was.depth(),
                was.index(),
                was.slots().stream().map(change).toList()));
  }

  private static Object byControlByte(Call call) {
    ToIntFunction<Value> control =
        key ->
            SwissImage.control(
                call.runtime().sound.probes().hash(call.mapType(), call.value(1), key));
    return call.entries().stream()
        .filter(entry -> control.applyAsInt(entry.getKey()) == control.applyAsInt(call.value(2)))
        .findFirst()
        .<Object>map(Map.Entry::getValue)
        .orElseGet(call::proceed);
  }
}
