/** The browser as a host: one page with the game on a canvas. TeaVM compiles it, and the game with it. */
@NullMarked
package deadwater.hosts.web;

import org.jspecify.annotations.NullMarked;
