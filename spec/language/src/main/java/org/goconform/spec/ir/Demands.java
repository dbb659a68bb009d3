package org.goconform.spec.ir;

import java.util.Set;
import org.goconform.spec.syntax.Measurement;

/**
 * What a program asks of a target beyond plain Go.
 *
 * @param recover whether it calls {@code recover}
 * @param collect whether it has a {@code //goconform:collect}
 * @param buckets whether it has a {@code //goconform:buckets}
 * @param measured what its {@code //goconform:measure} directives ask
 */
public record Demands(
    boolean recover, boolean collect, boolean buckets, Set<Measurement> measured) {}
