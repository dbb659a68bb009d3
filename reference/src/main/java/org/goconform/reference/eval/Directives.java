package org.goconform.reference.eval;

import java.util.List;
import org.goconform.spec.ir.Stmt;
import org.goconform.spec.runtime.Halt;
import org.goconform.spec.runtime.Probes;
import org.goconform.spec.syntax.Measurement;
import org.goconform.spec.targets.Ending;
import org.goconform.spec.targets.MapImage;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Type;
import org.goconform.spec.values.Value;

/** Compiles the comment directives. */
final class Directives {
  private Directives() {}

  static Action compile(Compiler c, Stmt s) {
    if (s instanceof Stmt.Buckets x) {
      MapType type = Exprs.mapType(x.map());
      return Statements.on(
          c,
          List.of(x.map()),
          (run, in) -> {
            if (!run.memory.isNil(type, in[0])) {
              run.observer.buckets(
                  x.line(), run.maps.length(type, in[0]), () -> run.probes.buckets(type, in[0]));
            }
          });
    }
    if (s instanceof Stmt.Measure x) {
      Cell target = c.cell(x.target());
      Width width = new Width((Basic) x.target().type().underlying(), c.executable.word);
      Type type = x.arguments().isEmpty() ? Basic.INT : x.arguments().get(0).type();
      return Sequence.of(
          c,
          x.arguments(),
          () -> {
            Eval[] arguments = c.values(x.arguments());
            return f -> {
              Value[] in = Eval.all(arguments, f);
              f.run
                  .observer
                  .measure(x.line(), () -> measure(f.run, x.what(), type, in))
                  .ifPresent(value -> target.store(f, width.wrap(value)));
            };
          });
    }
    return f -> f.run.probes.collect();
  }

  private static long measure(Run run, Measurement what, Type type, Value[] in) {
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
      case HASH, SEED, BUCKETS, OLDBUCKETS, OVERFLOWS ->
          run.memory.isNil(type, in[0]) ? 0 : ofMap(probes, what, (MapType) type.underlying(), in);
    };
  }

  private static long offset(Probes probes, StructType type, long field) {
    if (field < 0 || field >= type.fields().size()) {
      throw new Halt(Ending.NOT_RUN, type + " has no field number " + field);
    }
    return probes.offset(type, (int) field);
  }

  private static long ofMap(Probes probes, Measurement what, MapType type, Value[] in) {
    if (what == Measurement.HASH) {
      return Integer.toUnsignedLong(probes.hash(type, in[0], in[1]));
    }
    MapImage image = probes.buckets(type, in[0]);
    return switch (what) {
      case SEED -> Integer.toUnsignedLong(image.seed());
      case BUCKETS -> image.buckets().size();
      case OLDBUCKETS -> image.oldBuckets().stream().filter(chain -> !chain.isEvacuated()).count();
      default ->
          image.buckets().stream()
              .mapToLong(chain -> chain.slots().size() / MapImage.BUCKET_SLOTS - 1)
              .sum();
    };
  }
}
