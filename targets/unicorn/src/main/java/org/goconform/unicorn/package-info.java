/**
 * The driver and our runtime on a second, independent CPU: ARM, run by Unicorn. Unicorn is GPL, so
 * only this package names its classes, and our jars leave it out.
 */
package org.goconform.unicorn;
