<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-eaglesnake-replay">
    <comment>Eagle &amp; Snake replay</comment>
    <icon name="eaglesnake"/>
    <glob pattern="*.esr"/>
    <magic priority="50">
      <match type="string" offset="0" value="\x89ESR\r\n\x1a\n"/>
    </magic>
  </mime-type>
</mime-info>
