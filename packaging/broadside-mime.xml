<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets a file manager open a recording in Broadside. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-broadside-recording">
    <comment>Broadside recording</comment>
    <sub-class-of type="text/plain"/>
    <icon name="broadside"/>
    <glob pattern="*.broadside"/>
  </mime-type>
</mime-info>
