package org.goconform.properties.broken;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.goconform.spec.profile.Profiles;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.types.Basic;
import org.goconform.spec.values.Value;

/** Faults of a runtime that only its memory, its costs or its collector show. */
final class MemoryFaults {
  private MemoryFaults() {}

  static List<Fault> ofLayout() {
    return List.of(
        Fault.of("every value has a header of one word")
            .in("Probes.size", call -> (Long) call.proceed() + 4)
            .failing(
                "layout.one-word",
                "layout.string-header",
                "layout.slice-header",
                "layout.array-size",
                "layout.zero-size",
                "layout.struct-fields"),
        Fault.of("arrays and structs are packed")
            .in(
                "Probes.alignment",
                call -> call.type().underlying() instanceof Basic ? call.proceed() : 1L)
            .failing("layout.array-alignment", "layout.struct-alignment"),
        Fault.of("the allocator does not align")
            .in("Probes.address", call -> (Long) call.proceed() + 1)
            .failing("layout.variables-are-aligned"),
        Fault.of("a substring is a copy")
            .in("Strings.slice", call -> call.edited(call.proceed(), bytes -> bytes))
            .failing("layout.substring-keeps-parent"),
        Fault.of("every map starts with four buckets")
            .in("Maps.make", call -> call.proceedWith(1, 26L))
            .failing(
                "layout.map-header",
                "cost.small-map-has-no-buckets",
                "cost.hinted-map-does-not-grow",
                "map.tophash.load-factor"));
  }

  static List<Fault> ofBuckets() {
    return List.of(
        slots(
                "the tophash is the low byte",
                slot ->
                    slot.isLive()
                        ? new MapImage.Slot(MapImage.tophash(slot.hash() << 24), slot.hash(), true)
                        : slot)
            .failing("map.tophash.matches-hash"),
        slots(
                "the bucket comes from the wrong bits",
                slot -> new MapImage.Slot(slot.tophash(), slot.hash() ^ 1, true))
            .failing("map.tophash.bucket-matches-hash"),
        slots(
                "a small tophash is not moved above the markers",
                slot ->
                    slot.isLive() ? new MapImage.Slot(slot.hash() >>> 24, slot.hash(), true) : slot)
            .failing("map.tophash.avoids-markers"),
        slots(
                "a delete always leaves the end marker",
                slot ->
                    slot.tophash() == MapImage.EMPTY_ONE
                        ? new MapImage.Slot(MapImage.EMPTY_REST, 0, true)
                        : slot)
            .failing("map.tophash.empty-markers"),
        slots(
                "evacuation leaves moved entries live",
                slot ->
                    slot.tophash() == MapImage.EVACUATED_HIGH
                        ? new MapImage.Slot(MapImage.MIN_TOPHASH, 0, false)
                        : slot)
            .failing("map.tophash.mid-growth"),
        Fault.of("a lookup trusts the tophash")
            .in("Maps.get", MemoryFaults::byTophash)
            .failing("map.tophash.collision"),
        Fault.of("a full bucket drops entries")
            .in(
                "Maps.put",
                call -> call.entryCount() >= MapImage.BUCKET_SLOTS ? call : call.proceed())
            .failing("map.tophash.overflow-chains"),
        Fault.of("a growth moves everything at once")
            .in(
                "Probes.buckets",
                call ->
                    image(
                        call,
                        was ->
                            new MapImage(
                                was.count(),
                                was.logBuckets(),
                                was.seed(),
                                0,
                                was.buckets(),
                                List.of())))
            .failing("map.tophash.incremental-growth"),
        Fault.of("the seed is a constant")
            .in(
                "Probes.buckets",
                call ->
                    image(
                        call,
                        was ->
                            new MapImage(
                                was.count(),
                                was.logBuckets(),
                                1,
                                was.evacuated(),
                                was.buckets(),
                                was.oldBuckets())))
            .failing("map.tophash.seed-per-map"),
        Fault.of("every key has one hash")
            .in("Probes.hash", call -> 7)
            .failing("map.tophash.whole-key"),
        Fault.of("the hash depends on where the key lies")
            .in("Probes.hash", call -> (Integer) call.proceed() + (int) call.runtime().instructions)
            .failing("map.tophash.equal-keys-hash-alike", "map.tophash.documented-hash"));
  }

  static List<Fault> ofCost() {
    return List.of(
        slow("len counts", "Slices.length", call -> call.length(call.value(1)))
            .failing("cost.len-is-constant"),
        slow("slicing visits each element", "Slices.slice", call -> call.length(call.proceed()))
            .failing("cost.slicing-is-constant"),
        slow("append looks for the end", "Slices.append", call -> call.length(call.value(1)))
            .failing("cost.append-in-place-is-constant"),
        slow("a map is a list", "Maps.get", Call::entryCount).failing("cost.map-lookup-is-flat"),
        Fault.of("an append builds its array twice")
            .in("Slices.append", call -> call.proceedAfter(call::proceed))
            .failing("cost.append-allocates-once"),
        Fault.of("a hint is ignored")
            .in("Maps.make", call -> call.proceedWith(1, 0L))
            .failing("cost.preallocated-map-allocates-once"),
        Fault.of("there is no concatenation buffer")
            .in("Probes.concatAllocations", call -> 1L)
            .failing("cost.concat-buffer"),
        Fault.of("a sum is joined pair by pair")
            .in(
                "Strings.concat",
                call ->
                    call.listed().stream()
                        .reduce((left, right) -> call.strings().concat(List.of(left, right)))
                        .orElseThrow())
            .failing("cost.escaping-concat-allocates-once"),
        Fault.of("appending a string always moves")
            .in(
                "Slices.appendString",
                call -> call.strings().toBytes(call.strings().fromBytes((Value) call.proceed())))
            .failing("cost.concat-loop-is-quadratic"));
  }

  static List<Fault> ofCollector() {
    return List.of(
        Fault.of("the collector frees arrays that are in use")
            .in(
                "Slices.make Slices.append",
                call -> untilCollection(call, slice -> wipe(call, slice)))
            .failing(
                "gc.interior.subslice",
                "gc.interior.pointer",
                "gc.reach.spare-capacity",
                "gc.reach.any-size",
                "gc.range.sequence",
                "gc.growth",
                "gc.data"),
        Fault.of("the collector frees variables that are in use")
            .in(
                "Memory.allocate",
                call ->
                    untilCollection(
                        call,
                        pointer ->
                            call.memory()
                                .deref(call.type(), pointer)
                                .store(call.memory().zero(call.type()))))
            .failing("gc.reach.containers", "gc.reach.cycles", "gc.map.pointer-keys"),
        Fault.of("the collector misses a pointer into a string")
            .in(
                "Strings.slice",
                call ->
                    untilCollection(
                        call,
                        part ->
                            call.runtime()
                                .overwritten
                                .put(part, call.edited(part, bytes -> "?".repeat(bytes.length())))))
            .failing("gc.interior.substring"),
        Fault.of("the collector copies an array once for each slice")
            .in(
                "Slices.slice",
                call ->
                    untilCollection(
                        call,
                        slice ->
                            call.runtime()
                                .overwritten
                                .put(slice, call.moved(slice, call.capacity(slice)))))
            .failing("gc.alias"),
        Fault.of("the collector frees buckets")
            .in(
                "Maps.make",
                call -> untilCollection(call, map -> call.maps().clear(call.mapType(), map)))
            .failing("gc.map.entries", "gc.range.map"),
        Fault.of("freed memory is handed out as it is")
            .in(
                "Slices.make",
                call ->
                    call.runtime()
                        .notes
                        .computeIfAbsent(List.of(call.arguments()), sizes -> call.proceed()))
            .failing("gc.reuse.starts-zeroed"),
        Fault.of("all that was ever allocated stays alive")
            .in("Probes.liveBytes", call -> call.runtime().sound.probes().allocatedBytes())
            .failing("gc.reuse.deleted-entries", "channel.releases-received"),
        Fault.of("nothing is ever freed")
            .in("Slices.make", MemoryFaults::untilFull)
            .failing("gc.reuse.bounded-live-data", "gc.reuse.every-operation"));
  }

  private static MapImage image(Call call, UnaryOperator<MapImage> change) {
    return change.apply((MapImage) call.proceed());
  }

  private static Fault slots(String name, UnaryOperator<MapImage.Slot> change) {
    UnaryOperator<List<MapImage.Chain>> chains =
        all ->
            all.stream()
                .map(chain -> new MapImage.Chain(chain.slots().stream().map(change).toList()))
                .toList();
    return Fault.of(name)
        .in(
            "Probes.buckets",
            call ->
                image(
                    call,
                    was ->
                        new MapImage(
                            was.count(),
                            was.logBuckets(),
                            was.seed(),
                            was.evacuated(),
                            chains.apply(was.buckets()),
                            chains.apply(was.oldBuckets()))));
  }

  private static Object byTophash(Call call) {
    ToIntFunction<Value> top =
        key -> call.runtime().sound.probes().hash(call.mapType(), call.value(1), key) >>> 24;
    return call.entries().stream()
        .filter(entry -> top.applyAsInt(entry.getKey()) == top.applyAsInt(call.value(2)))
        .findFirst()
        .<Object>map(Map.Entry::getValue)
        .orElseGet(call::proceed);
  }

  private static Fault slow(String name, String operation, ToLongFunction<Call> cost) {
    return Fault.of(name)
        .in(
            operation,
            call -> call.proceedAfter(() -> call.runtime().instructions += cost.applyAsLong(call)));
  }

  private static Object untilCollection(Call call, Consumer<Value> damage) {
    Value result = (Value) call.proceed();
    call.runtime().atCollection.add(() -> damage.accept(result));
    return result;
  }

  private static void wipe(Call call, Value slice) {
    call.slices()
        .copy(
            call.type(),
            call.whole(slice),
            call.slices().make(call.type(), call.capacity(slice), call.capacity(slice)));
  }

  private static Object untilFull(Call call) {
    if (call.runtime().sound.probes().allocatedBytes() > Profiles.LIBGODC.limits().heapBytes()) {
      throw new Halt(Ending.OUT_OF_MEMORY, "out of memory");
    }
    return call.proceed();
  }
}
