<?xml version="1.0" encoding="windows-1251"?>
<title>Новости нашего города</title>
