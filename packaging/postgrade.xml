<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-postgrade">
    <comment>Postgrade project</comment>
    <comment xml:lang="zh_CN">Postgrade 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="postgrade"/>
    <glob pattern="*.pgrade"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="PGRD"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
