/** SVG drawings of memory, each made from what a program did on a target. */
package org.goconform.cli.drawing;
