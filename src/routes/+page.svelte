<h1>Open Castle</h1>
