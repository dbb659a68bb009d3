package org.goconform.spec.check;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.goconform.spec.syntax.Feature;
import org.goconform.spec.syntax.Node;
import org.goconform.spec.types.ChanType;
import org.goconform.spec.types.InterfaceType;
import org.goconform.spec.types.Method;
import org.goconform.spec.types.Named;
import org.goconform.spec.types.Selection;
import org.goconform.spec.types.Structure;
import org.goconform.spec.types.Type;
import org.goconform.spec.types.TypeParameter;
import org.jspecify.annotations.Nullable;

/** Solves equations between types, by the spec's appendix on type unification. */
final class Unifier {
  /** Only an equation without a solution, such as {@code P = []P}, leads deeper than any type. */
  private static final int DEEPEST = 300;

  enum Mode {
    /** Loose at the top, and exact for the elements. */
    ASSIGN,
    /** A defined type matches its underlying type, and an interface what has its methods. */
    LOOSE,
    EXACT;

    Mode inside() {
      return this == LOOSE ? LOOSE : EXACT;
    }
  }

  /** What is known of the unknowns that have been found to be the same. */
  private static final class Cell {
    @Nullable Type type;
  }

  private final Context context;
  private final Node at;
  private final IdentityHashMap<Type, Cell> cells = new IdentityHashMap<>();
  private int depth;

  Unifier(Context context, Node at) {
    this.context = context;
    this.at = at;
  }

  void add(TypeParameter unknown, @Nullable Type known) {
    Cell cell = new Cell();
    cell.type = known;
    cells.put(unknown, cell);
  }

  boolean isUnknown(Type type) {
    return cells.containsKey(type);
  }

  @Nullable Type at(TypeParameter unknown) {
    return Objects.requireNonNull(cells.get(unknown)).type;
  }

  void set(TypeParameter unknown, Type type) {
    Objects.requireNonNull(cells.get(unknown)).type = type;
  }

  /** How many unknowns have no type yet. */
  long open() {
    context.spend(at, cells.size());
    return cells.values().stream().filter(cell -> cell.type == null).count();
  }

  boolean unify(Type x, Type y, Mode mode) {
    context.spend(at, 8);
    if (x.equals(y)) {
      return true;
    }
    depth++;
    boolean unified = depth <= DEEPEST && distinct(x, y, mode);
    depth--;
    return unified;
  }

  private boolean distinct(Type x, Type y, Mode mode) {
    Cell left = cells.get(x);
    Cell right = cells.get(y);
    if (left != null && right != null) {
      return join(left, right, mode);
    }
    if (left != null || right != null) {
      return left != null ? learn(left, y, mode) : learn(Objects.requireNonNull(right), x, mode);
    }
    if (mode != Mode.EXACT) {
      if (x instanceof Named && isLiteral(y)) {
        return unify(x.underlying(), y, mode);
      }
      if (y instanceof Named && isLiteral(x)) {
        return unify(x, y.underlying(), mode);
      }
      if (x.isInterface() || y.isInterface()) {
        return byMethods(x, y);
      }
      if (x instanceof ChanType a && y instanceof ChanType b) {
        return unify(a.element(), b.element(), mode.inside());
      }
    }
    if (x instanceof TypeParameter || y instanceof TypeParameter) {
      Type parameter = y instanceof TypeParameter ? y : x;
      Type core = parameter.core();
      return !core.equals(parameter)
          && unify(core, y instanceof TypeParameter ? x : y, Mode.ASSIGN);
    }
    Mode inside = x instanceof Named ? mode : mode.inside();
    return Structure.match(x, y, true, (a, b) -> unify(a, b, inside));
  }

  private static boolean isLiteral(Type type) {
    return !(type instanceof Named
        || type instanceof TypeParameter
        || type instanceof InterfaceType);
  }

  private boolean join(Cell left, Cell right, Mode mode) {
    if (left == right) {
      return true;
    }
    if (left.type != null && right.type != null) {
      return unify(left.type, right.type, mode);
    }
    Cell kept = left.type != null ? left : right;
    context.spend(at, cells.size());
    cells.replaceAll((unknown, cell) -> cell == left || cell == right ? kept : cell);
    return true;
  }

  /** Of two types that match loosely, the result must not depend on which came first. */
  private boolean learn(Cell cell, Type type, Mode mode) {
    Type known = cell.type;
    if (known == null) {
      cell.type = type;
      return true;
    }
    if (!unify(known, type, mode) || known.isInterface() != type.isInterface()) {
      return false;
    }
    if (known.underlying() instanceof InterfaceType a
        && type.underlying() instanceof InterfaceType b) {
      if (known instanceof Named && type instanceof Named) {
        return known.equals(type);
      }
      if (a.methods().size() != b.methods().size()) {
        return false;
      }
    }
    boolean narrower =
        type instanceof Named
            || (type instanceof ChanType it && it.direction() != ChanType.Direction.BOTH);
    if (mode != Mode.EXACT && !(known instanceof Named) && narrower) {
      cell.type = type;
    }
    return true;
  }

  /** The interface with fewer methods must find each of them in the other type. */
  private boolean byMethods(Type x, Type y) {
    if (!(x instanceof Named a && y instanceof Named b && a.origin().equals(b.origin()))) {
      context.uses(Feature.FULL_INFERENCE);
    }
    boolean first = methodCount(x) <= methodCount(y);
    Type other = first ? y : x;
    for (Method wanted : ((InterfaceType) (first ? x : y).underlying()).methods()) {
      Selection found = Selection.ofMethod(other, wanted.name());
      if (found == null) {
        Selectors.refuseIfLeftOut(context, at, other, wanted.name());
        return false;
      }
      if (!unify(wanted.signature(), found.type(), Mode.EXACT)) {
        return false;
      }
    }
    return true;
  }

  private static int methodCount(Type type) {
    return type.underlying() instanceof InterfaceType it ? it.methods().size() : Integer.MAX_VALUE;
  }
}
