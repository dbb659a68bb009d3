package org.goconform.reference.eval;

import java.util.List;
import java.util.function.ToLongFunction;
import org.goconform.reference.analysis.Exprs;
import org.goconform.reference.machine.Action;
import org.goconform.reference.machine.Cell;
import org.goconform.reference.machine.Eval;
import org.goconform.reference.machine.Run;
import org.goconform.reference.values.Width;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapDump;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.targets.SwissImage;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles the comment directives. */
final class Directives {
  private Directives() {}

  static Action buckets(Compiler c, Stmt.Buckets s) {
    MapType type = Exprs.mapType(s.map());
    return Statements.on(
        c,
        List.of(s.map()),
        (run, in) -> {
          if (!run.memory.isNil(type, in[0])) {
            run.observer.buckets(
                s.line(), run.maps.length(type, in[0]), () -> run.probes.buckets(type, in[0]));
          }
        });
  }

  static Action measure(Compiler c, Stmt.Measure s) {
    Cell target = c.cell(s.target());
    Width width = new Width((Basic) s.target().type().underlying(), c.executable.word);
    Type type = s.arguments().isEmpty() ? Basic.INT : s.arguments().get(0).type();
    return Sequence.of(
        c,
        s.arguments(),
        () -> {
          Eval[] arguments = c.values(s.arguments());
          return f -> {
            Value[] in = Eval.all(arguments, f);
            f.run
                .observer
                .measure(s.line(), () -> probe(f.run, s.what(), type, in))
                .ifPresent(value -> target.store(f, width.wrap(value)));
          };
        });
  }

  private static long probe(Run run, Measurement what, Type type, Value[] in) {
    Probes probes = run.probes;
    return switch (what) {
      case SIZE -> probes.size(type);
      case ALIGN -> probes.alignment(type);
      case OFFSET -> offset(probes, (StructType) type.underlying(), ((Value.Int) in[1]).value());
      case ADDRESS -> probes.address(type, in[0]);
      case ALLOCATIONS -> probes.allocations();
      case ALLOCATED -> probes.allocatedBytes();
      case LIVE -> probes.liveBytes();
      case CONCAT -> probes.concatAllocations(in[0], in[1]);
      case INSTRUCTIONS -> probes.instructions();
      case HASH ->
          run.memory.isNil(type, in[0])
              ? 0
              : Integer.toUnsignedLong(probes.hash((MapType) type.underlying(), in[0], in[1]));
      case SEED ->
          ofMap(run, type, in[0], MapDump.class, map -> Integer.toUnsignedLong(map.seed()));
      case BUCKETS -> ofMap(run, type, in[0], MapImage.class, map -> map.buckets().size());
      case OLDBUCKETS -> ofMap(run, type, in[0], MapImage.class, Directives::waitingBuckets);
      case OVERFLOWS -> ofMap(run, type, in[0], MapImage.class, Directives::overflowBuckets);
      case GROUPS -> ofMap(run, type, in[0], SwissImage.class, SwissImage::groups);
      case TABLES -> ofMap(run, type, in[0], SwissImage.class, map -> map.tables().size());
      case TOMBSTONES -> ofMap(run, type, in[0], SwissImage.class, SwissImage::tombstones);
    };
  }

  private static long offset(Probes probes, StructType type, long field) {
    if (field < 0 || field >= type.fields().size()) {
      throw new Halt(Ending.NOT_RUN, type + " has no field number " + field);
    }
    return probes.offset(type, (int) field);
  }

  /** A map that is nil, or has another layout, has none of what is counted. */
  private static <T extends MapDump> long ofMap(
      Run run, Type type, Value map, Class<T> layout, ToLongFunction<T> figure) {
    if (run.memory.isNil(type, map)) {
      return 0;
    }
    MapDump dump = run.probes.buckets((MapType) type.underlying(), map);
    return layout.isInstance(dump) ? figure.applyAsLong(layout.cast(dump)) : 0;
  }

  private static long waitingBuckets(MapImage image) {
    return image.oldBuckets().stream().filter(chain -> !chain.isEvacuated()).count();
  }

  private static long overflowBuckets(MapImage image) {
    return image.buckets().stream()
        .mapToLong(chain -> chain.slots().size() / MapImage.BUCKET_SLOTS - 1)
        .sum();
  }
}
