/**
 * The rules that look beneath the language: buckets, sizes and addresses, allocations and
 * instructions.
 */
package org.goconform.properties.memory;
