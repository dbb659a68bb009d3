package org.goconform.properties.broken;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToLongFunction;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.values.Value;

/** Faults of a runtime in maps. */
final class MapFaults {
  private static final String KEYED = "Maps.get Maps.lookup Maps.put Maps.delete";

  private MapFaults() {}

  static List<Fault> ofEntries() {
    return List.of(
        Fault.of("a map stops growing")
            .in("Maps.put", call -> call.entryCount() >= 13 ? call : call.proceed())
            .failing("map.entry.all-are-found", "literal.map-entries"),
        Fault.of("a read adds its key")
            .in(
                "Maps.get",
                call ->
                    call.proceedAfter(
                        () ->
                            call.maps()
                                .put(
                                    call.mapType(),
                                    call.value(1),
                                    call.value(2),
                                    (Value) call.proceed())))
            .failing("map.entry.missing-is-zero", "map.nil.read"),
        Fault.of("a store keeps the old element")
            .in("Maps.put", call -> isPresent(call, call.value(2)) ? call : call.proceed())
            .failing("map.entry.store-replaces", "map.entry.update", "program.maps"),
        Fault.of("delete does nothing")
            .in("Maps.delete", call -> call)
            .failing(
                "map.entry.delete",
                "map.entry.turnover",
                "map.iteration.after-deletes",
                "map.tophash.after-deletes"),
        Fault.of("clear does nothing")
            .in("Maps.clear", call -> call)
            .failing("map.clear", "map.iteration.clear-ends-loop", "program.newer-features"),
        Fault.of("a negative hint panics")
            .in("Maps.make", call -> call.proceedUnless(call.number(1) < 0))
            .failing("map.make.negative-hint"),
        Fault.of("a nil map's header is read")
            .in(
                "Maps.length Maps.range Maps.delete Maps.clear",
                call -> call.proceedUnless(call.isNil()))
            .failing("map.nil.length", "map.nil.range", "map.nil.delete", "map.nil.clear"),
        Fault.of("a store into a nil map is dropped")
            .in("Maps.put", call -> call.isNil() ? call : call.proceed())
            .failing("map.nil.write-*", "program.state-after-panic"));
  }

  static List<Fault> ofKeys() {
    return List.of(
        Fault.of("a zero byte ends a key")
            .in(
                KEYED,
                call ->
                    call.mapType().key() == Basic.STRING
                        ? call.proceedWith(2, call.edited(call.value(2), StringFaults::untilZero))
                        : call.proceed())
            .failing("map.key.string-content"),
        Fault.of("only the low word of a key counts")
            .in(
                KEYED,
                call ->
                    call.value(2) instanceof Value.Int key
                        ? call.proceedWith(2, new Value.Int((int) key.value()))
                        : call.proceed())
            .failing("map.key.every-part"),
        Fault.of("all pointers are one key")
            .in(
                KEYED,
                call ->
                    call.mapType().key() instanceof PointerType pointer
                        ? call.proceedWith(2, call.memory().zero(pointer))
                        : call.proceed())
            .failing("map.key.pointer-identity"),
        floatKeys(
                "float keys match by their bits",
                key -> Double.isNaN(key) ? 7 : key == 0 && 1 / key < 0 ? 8 : key)
            .failing("map.key.signed-zero", "map.key.nan"),
        floatKeys("a zero key loses its sign", key -> key + 0.0)
            .failing("map.key.store-replaces-key"),
        Fault.of("clear deletes each key")
            .in("Maps.clear", MapFaults::deleteEach)
            .failing("map.key.nan-is-cleared"),
        Fault.of("an empty map hashes nothing")
            .in("Maps.delete", call -> call.entryCount() == 0 ? call : call.proceed())
            .failing("map.key.unhashable*"));
  }

  static List<Fault> ofLoops() {
    return List.of(
        Fault.of("a loop misses the old buckets")
            .in(
                "Maps.range",
                call ->
                    call.visitAll(
                        call.entries().stream()
                            .limit(call.entryCount() == 27 ? 13 : Long.MAX_VALUE)
                            .toList()))
            .failing("map.iteration.each-entry-once"),
        Fault.of("a loop walks a snapshot")
            .in("Maps.range", call -> call.visitAll(call.entries()))
            .failing(
                "map.iteration.removed-not-produced",
                "map.iteration.current-element",
                "program.change-during-range"),
        Fault.of("a loop walks by position")
            .in("Maps.range", MapFaults::byPosition)
            .failing("map.iteration.delete-current", "map.iteration.insert-keeps-old"),
        Fault.of("a loop looks each key up again")
            .in(
                "Maps.range",
                call ->
                    call.rangeWith(
                        (key, element) -> !isPresent(call, key) || call.visit(key, element)))
            .failing("map.iteration.nan-keys", "program.nan-keys"),
        Fault.of("a map has one iterator")
            .in("Maps.range", MapFaults::untilAnotherStarts)
            .failing("map.iteration.loops-are-independent"),
        Fault.of("the order is fixed")
            .in("Maps.range", call -> call.visitAll(sorted(call)))
            .failing("map.iteration.order-varies", "map.iteration.maps-differ"));
  }

  private static Object deleteEach(Call call) {
    call.entries()
        .forEach(entry -> call.maps().delete(call.mapType(), call.value(1), entry.getKey()));
    return call;
  }

  private static boolean isPresent(Call call, Value key) {
    return call.maps().lookup(call.mapType(), call.value(1), key).present();
  }

  private static Fault floatKeys(String name, DoubleUnaryOperator change) {
    return Fault.of(name)
        .in(
            KEYED,
            call ->
                call.value(2) instanceof Value.Real key
                    ? call.proceedWith(2, new Value.Real(change.applyAsDouble(key.value())))
                    : call.proceed());
  }

  private static List<Map.Entry<Value, Value>> sorted(Call call) {
    ToLongFunction<Value> rank = element -> element instanceof Value.Int n ? -n.value() : 0;
    return call.entries().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.comparingLong(rank)))
        .toList();
  }

  private static Object byPosition(Call call) {
    int position = 0;
    while (position < call.entryCount()
        && call.visitAll(sorted(call).subList(position, position + 1))) {
      position++;
    }
    return call;
  }

  private static Object untilAnotherStarts(Call call) {
    call.runtime().notes.put("latest", call);
    return call.rangeWith(
        (key, element) -> call.visit(key, element) && call.runtime().notes.get("latest") == call);
  }
}
