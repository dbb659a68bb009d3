package org.goconform.spec.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.ArrayType;
import org.goconform.spec.types.Basic;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Layout;
import org.goconform.spec.types.MapType;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.PointerType;
import org.goconform.spec.types.SliceType;
import org.goconform.spec.types.StructType;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.goconform.spec.types.WordSize;

/** Finds types that contain themselves, map keys that cannot be compared, and huge types. */
final class TypeValidator {

  /** The limit of gc, in bytes. */
  private static final int LARGEST_MESSAGE = (1 << 16) - 1;

  private final Context context;
  private final Checker checker;
  private final Set<Named> valid = new HashSet<>();

  TypeValidator(Checker checker, Context context) {
    this.context = context;
    this.checker = checker;
  }

  void validate(Type type, Node at) {
    if (isPlainlyValid(type)) {
      return;
    }
    Walk walk = new Walk(at);
    walk.spell(type, 0);
    boolean complete = true;
    for (int i = 0; i < walk.reached.size(); i++) {
      if (walk.reached.get(i) instanceof Named named) {
        if (checker.declarations.isUnderWay(named)) {
          // gc lets a definition mention its type only deep inside the type of some operand.
          if (checker.declarations.isInValueOf(named)
              || type.equals(named)
              || type.equals(new PointerType(named))) {
            throw context.error(at, "invalid recursive type %s", named);
          }
          complete = false;
        } else {
          walk.parts = 0;
          walk.spell(named.underlying(), 0);
        }
      }
    }
    for (Type reached : walk.reached) {
      walk.parts = 0;
      if (reached instanceof MapType map) {
        walk.store(map.key(), new ArrayList<>());
        if (complete && !map.key().comparable()) {
          throw context.error(at, "invalid map key type %s", map.key());
        }
      } else if (reached instanceof ChanType channel) {
        double size = walk.store(channel.element(), new ArrayList<>());
        context.found.dependsOnWordSize |= size > LARGEST_MESSAGE / 16.0;
        if (complete
            && size > 0
            && new Layout(context.word).size(channel.element()) > LARGEST_MESSAGE) {
          throw context.error(at, "channel element type too large (>64kB)");
        }
      } else if (context.measured(walk.store(reached, new ArrayList<>())) > largestSize()) {
        throw context.error(at, "type %s is too large", reached);
      } else if (complete && reached instanceof StructType struct) {
        walk.promote(struct);
      }
    }
    if (complete) {
      valid.addAll(walk.seen);
    } else {
      context.later(() -> validate(type, at));
    }
  }

  void measure(Type type, Node at) {
    new Walk(at).spell(type, 0);
  }

  /** Spares most types the walk. */
  private boolean isPlainlyValid(Type type) {
    Type inner =
        type instanceof SliceType slice
            ? slice.element()
            : type instanceof PointerType pointer ? pointer.base() : type;
    return inner instanceof Basic
        || inner == InterfaceType.ANY
        || inner instanceof TypeParameter
        || (inner instanceof Named named && named.arguments().isEmpty() && valid.contains(named));
  }

  /** The most bytes that gc allows a type. */
  private double largestSize() {
    return context.word == WordSize.BITS_32 ? Integer.MAX_VALUE - 1 : 0x1p50 - 1;
  }

  /** One validation. It may start another, when an array length mentions a type. */
  private final class Walk {
    private final Node at;
    private final List<Type> reached = new ArrayList<>();
    private final Set<Named> seen = new HashSet<>();
    private int parts;

    Walk(Node at) {
      this.at = at;
    }

    /** Visits the type as it would be written out, which stops at names. */
    void spell(Type type, int depth) {
      count(depth);
      if (type instanceof Basic) {
        return;
      }
      if (type instanceof ArrayType
          || type instanceof MapType
          || type instanceof StructType
          || type instanceof ChanType) {
        reached.add(type);
      }
      for (Type child : Structure.children(type)) {
        spell(child, depth + 1);
      }
      if (type instanceof Named named && !valid.contains(named) && seen.add(named)) {
        reached.add(named);
      }
    }

    /** Visits what a value holds in place, and adds up its bytes, without padding. */
    double store(Type type, List<Type> around) {
      count(around.size());
      if (checker.declarations.isUnderWay(type)) {
        return 0;
      }
      if (type instanceof Named && around.contains(type)) {
        throw context.error(at, "invalid recursive type %s", type);
      }
      around.add(type);
      double size = 0;
      if (type.underlying() instanceof ArrayType array) {
        size = array.length() * store(array.element(), around);
      } else if (type.underlying() instanceof StructType struct) {
        for (StructType.Field field : struct.fields()) {
          size += store(field.type(), around);
        }
      } else {
        size = (double) new Layout(context.word).size(type);
      }
      around.remove(around.size() - 1);
      return size;
    }

    /** Visits the fields that a selector may have to search, through embedded pointers too. */
    void promote(StructType struct) {
      if (struct.fields().stream().noneMatch(StructType.Field::embedded)) {
        return;
      }
      parts = 0;
      Set<Type> searched = new HashSet<>();
      List<StructType> level = List.of(struct);
      for (int depth = 0; !level.isEmpty(); depth++) {
        List<StructType> next = new ArrayList<>(0);
        for (StructType holder : level) {
          for (StructType.Field field : holder.fields()) {
            count(depth);
            Type base = field.type() instanceof PointerType it ? it.base() : field.type();
            if (field.embedded()
                && searched.add(base)
                && base.underlying() instanceof StructType inner) {
              next.add(inner);
            }
          }
        }
        level = next;
      }
    }

    private void count(int depth) {
      context.spend(at, 4);
      if (++parts > Structure.MOST_PARTS || depth > Structure.DEEPEST) {
        throw context.error(at, Structure.TOO_LARGE);
      }
    }
  }
}
