package org.goconform.spec.profile;

/**
 * Stated limits. To run into one is not a violation.
 *
 * @param allocationBytes the largest single allocation
 * @param heapBytes the live data that the collected heap holds
 * @param neverFreedBytes objects above this size are never freed
 * @param logBuckets the largest B of a bucket map
 */
public record Limits(long allocationBytes, long heapBytes, long neverFreedBytes, int logBuckets) {}
